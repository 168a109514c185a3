#pragma once

#include "domain/Time.h"
#include "services/import/Import.h"

namespace debrief {

/// Fills an empty database with the simulated athlete. Refuses one that holds more than preferences.
[[nodiscard]] Result<ImportReport> fillWithDemo(Database& database, const QDateTime& now, int years, const Task& task);

/// Gives its outdoor workouts the weather that they were simulated in. Only for a throwaway database, since the
/// tools and the export credit all weather to its service.
[[nodiscard]] Result<> addDemoWeather(Database& database);

} // namespace debrief
