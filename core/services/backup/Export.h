#pragma once

#include "domain/Progress.h"
#include "store/Database.h"

namespace debrief {

/// Writes every original, activities.csv, wellness.csv and debrief.json into a folder that is new, empty or an earlier
/// export of this database that holds nothing more. Importing it restores all that was read and typed. Returns how many
/// workouts it lists.
[[nodiscard]] Result<int> exportTo(Database& database, const QString& folder, const Task& task);

} // namespace debrief
