#pragma once

#include "model/Progress.h"
#include "store/Database.h"

#include <QStringList>

#include <vector>

namespace debrief {

struct FileNote {
    QString file;
    QString message;
};

struct ImportReport {
    int added = 0; ///< Workouts.
    int known = 0; ///< Workouts that were here already, as this file or as another copy.
    std::vector<FileNote> skipped;
    std::vector<FileNote> failed;
    std::vector<FileNote> warnings;
    bool wasCancelled = false; ///< What came before is kept.

    /// "12 added, 3 already known, 1 skipped, 0 failed."
    [[nodiscard]] QString summary() const;
};

/// Imports files, folders and archives on all cores. A bad file is reported and the rest go on; only a database that
/// cannot be written fails the whole.
[[nodiscard]] Result<ImportReport> importPaths(Database& database, const QStringList& paths, const Task& task);

} // namespace debrief
