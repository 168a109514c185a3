#pragma once

#include "model/Time.h"
#include "model/Wellness.h"
#include "store/Database.h"

#include <span>

namespace debrief {

/// Oldest first.
[[nodiscard]] std::vector<WellnessDay> loadWellness(Database& database, OriginSet readable);

/// Adds what each day knows to what is stored for its date and origin; a missing value leaves the stored one.
/// Returns how many days that changed.
int mergeWellness(Database& database, std::span<const WellnessDay> days);

/// Returns how many days there were.
int deleteWellness(Database& database, Origin origin, DateRange range);

} // namespace debrief
