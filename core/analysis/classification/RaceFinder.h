#pragma once

#include "analysis/classification/Work.h"

namespace debrief {

/// A near-best effort for its length, without a stop, over a distance that is raced.
[[nodiscard]] std::optional<WorkoutPart> findRace(const Entry& entry, const Yardstick& yardstick);

/// Where the race lies in a run that is known to hold one.
[[nodiscard]] std::optional<WorkoutPart> locateRace(const Entry& entry, const std::optional<Yardstick>& yardstick);

} // namespace debrief
