#pragma once

#include "analysis/classification/Work.h"

namespace debrief {

/// A workout's one stretch of sustained work, with any short stops and slow patches inside it.
[[nodiscard]] std::optional<WorkoutPart> findSteadyWork(const Entry& entry, const Yardstick& yardstick);

} // namespace debrief
