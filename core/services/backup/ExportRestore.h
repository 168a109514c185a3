#pragma once

#include "store/Database.h"

#include <QByteArray>

namespace debrief {

/// Brings back the settings, notes and marks of an export's debrief.json, once its originals are imported. What the
/// athlete has typed in this database stays. All or nothing. Returns how many of its workouts are not here.
/// A successor held nothing before this export, and from now on counts as the database that made it.
[[nodiscard]] Result<int> restoreExportState(Database& database, const QByteArray& bytes, bool isSuccessor);

} // namespace debrief
