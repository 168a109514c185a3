#pragma once

#include "coach/planning/IntendedDay.h"

namespace debrief {

/// What to do on the situation's day: what was intended, unless a rule speaks against it. The first that does decides.
[[nodiscard]] Prescription prescribe(const Logbook& logbook, const Situation& situation, const TrainingTargets& targets,
                                     const IntendedDay& intended);

} // namespace debrief
