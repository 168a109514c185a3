#pragma once

#include "model/Time.h"
#include "services/Import.h"

namespace debrief {

inline constexpr int mostDemoYears = 20;

/// Fills an empty database with the simulated athlete. Refuses one that holds workouts, which it would mix with.
[[nodiscard]] Result<ImportReport> fillWithDemo(Database& database, const QDateTime& now, int years, const Task& task);

} // namespace debrief
