#pragma once

#include "domain/Progress.h"
#include "formats/FoundFile.h"

#include <QStringList>

namespace debrief::formats::apple {

/// Whether these are the first bytes of export.xml, whose name is translated.
[[nodiscard]] bool isHealthExport(QByteArrayView bytes);

struct SplitExport {
    QStringList warnings;
    QStringList notes;
    QStringList joinedRoutes; ///< The names of the siblings that went into workouts.
    bool isEmpty = true;
};

/// Hands over a file for each workout, with its readings and its route, and a wellness table of the nights. An export
/// has gigabytes, most of them none of Debrief's business, so these are read and kept in its place.
[[nodiscard]] Result<SplitExport> splitHealthExport(FoundFile file, const Task& task, const FileVisitor& visit);

} // namespace debrief::formats::apple
