#pragma once

#include "coach/planning/TrainingPlan.h"
#include "store/Database.h"

namespace debrief {

// Each refuses, with the reason, a day that `plan` does not hold and the day of a race.

/// Swaps what two days hold, within six days of each other. To move a session is to swap it with a rest day.
[[nodiscard]] Result<> swapDays(Database& database, const TrainingPlan& plan, QDate one, QDate other);
[[nodiscard]] Result<> skipDay(Database& database, const TrainingPlan& plan, QDate day);

/// For up to a year, which may lie beyond the plan. Races stay.
[[nodiscard]] Result<> blockDays(Database& database, DateRange days);
/// Takes back what the athlete did to these days, and the other half of a move.
[[nodiscard]] Result<> resetDays(Database& database, DateRange days);

} // namespace debrief
