#pragma once

#include "domain/Progress.h"
#include "services/import/ImportReport.h"
#include "store/Database.h"

namespace debrief {

struct ImportOptions {
    std::optional<Units> units;
    std::optional<DateOrder> dateOrder;
    bool asksForUnits = false;     ///< Otherwise the settings decide for a table that gives no evidence.
    bool isUnattended = false;     ///< The athlete did not pick these files, so one of another kind is no failure.
    bool takesNewestFirst = false; ///< So that the latest workouts can be shown early. An archive keeps its order.
    Clock clock = systemClock();
};

/// Imports files, folders and archives on all cores. A bad file is reported and the rest go on; only a database that
/// cannot be written fails the whole.
[[nodiscard]] Result<ImportReport> importPaths(Database& database, const QStringList& paths, const Task& task,
                                               const ImportOptions& options = {});

} // namespace debrief
