#pragma once

#include "analysis/Work.h"

namespace debrief {

/// A near-best effort for its length, without a stop, over a distance that is raced.
[[nodiscard]] std::optional<WorkoutPart> findRace(const Entry& entry, const Yardstick& yardstick);

/// Where the race lies in a run that is known to hold one.
[[nodiscard]] std::optional<WorkoutPart> locateRace(const Entry& entry, const std::optional<Yardstick>& yardstick);

[[nodiscard]] RaceResult resultOf(const Entry& entry, const WorkoutPart& race);

/// The usual race distance that a watch would have measured as this.
[[nodiscard]] std::optional<double> courseDistanceM(double measuredM);

} // namespace debrief
