#pragma once

#include "domain/Time.h"
#include "services/import/Import.h"

namespace debrief {

/// Fills an empty database with the simulated athlete. Refuses one that holds more than preferences.
[[nodiscard]] Result<ImportReport> fillWithDemo(Database& database, const QDateTime& now, int years, const Task& task);

} // namespace debrief
