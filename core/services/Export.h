#pragma once

#include "model/Progress.h"
#include "store/Database.h"

#include <QByteArrayView>

namespace debrief {

/// Writes every original, activities.csv, wellness.csv and debrief.json into a folder that is new, empty or an earlier
/// export that holds nothing more. Importing it restores all that was read and typed. Returns how many workouts it
/// lists.
[[nodiscard]] Result<int> exportTo(Database& database, const QString& folder, const Task& task);

/// An export's activities.csv, which is for spreadsheets: its workouts are read from their originals.
[[nodiscard]] bool isExportedActivityList(QByteArrayView bytes);

} // namespace debrief
