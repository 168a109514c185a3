#pragma once

#include "coach/planning/Targets.h"
#include "coach/planning/TrainingPlan.h"

namespace debrief {

/// The coach's advice for each day of `days`, each as if those before it had been followed. It uses no workout of
/// those days, and no night or check-in after `knownOn`, which is their first or the day before. `targets` are
/// those of their first.
[[nodiscard]] std::vector<PlanDay> projectDays(const Logbook& logbook, DateRange days, QDate knownOn,
                                               const TrainingTargets& targets);

} // namespace debrief
