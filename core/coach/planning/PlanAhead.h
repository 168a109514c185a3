#pragma once

#include "coach/planning/TrainingPlan.h"

namespace debrief {

/// From today or, once the athlete has trained, from tomorrow: its first day is that of the Today strip. `mostDays`
/// counts from today either way.
[[nodiscard]] TrainingPlan planAhead(const Logbook& logbook, QDate today, int mostDays = farthestRaceDays + 1);

} // namespace debrief
