#pragma once

#include "domain/Time.h"
#include "domain/Wellness.h"
#include "store/Database.h"

#include <span>

namespace debrief {

/// Oldest first.
[[nodiscard]] std::vector<WellnessDay> loadWellness(Database& database, OriginSet readable);
[[nodiscard]] std::optional<WellnessDay> loadWellnessDay(Database& database, QDate day, Origin origin);

/// Whether the days are later news than what is stored, or earlier.
enum class WellnessAge { Later, Earlier };

/// Adds what each day knows to what is stored for its date and origin, as `mergedDay` does.
void mergeWellness(Database& database, std::span<const WellnessDay> days, WellnessAge age = WellnessAge::Later);

void deleteWellness(Database& database, Origin origin, DateRange range);

} // namespace debrief
