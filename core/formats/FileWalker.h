#pragma once

#include "domain/Result.h"
#include "formats/Limits.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <stop_token>

namespace debrief {

struct FoundFile {
    QString name; ///< The path; inside an archive, "outer.zip/inner/run.fit".
    Result<QByteArray> bytes;
};

/// The paths, with each folder replaced by the files below it, in a stable order. A missing path stays in the list,
/// and so does a folder that cannot be read, for `unpackFile` to report.
[[nodiscard]] QStringList listFiles(const QStringList& paths, std::stop_token stop);

/// Hands over the file at `path` or, if it is a zip or gzip, each file inside it at any allowed depth, one at a time.
/// Whatever cannot be read (missing, damaged, past a limit) is handed over as an error, after what preceded it.
void unpackFile(const QString& path, std::stop_token stop, const std::function<void(FoundFile)>& visit,
                const UnpackLimits& limits = {});

} // namespace debrief
