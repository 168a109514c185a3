#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

inline constexpr double longestTrackRaceM = 3000;

/// The usual race distance that a watch would have measured as this.
[[nodiscard]] std::optional<double> courseDistanceM(double measuredM);

/// A whole run as a race: without the standing before and after it and, where a usual distance is left, without a
/// short jog before the start line or the walk after the finish.
[[nodiscard]] WorkoutPart wholeRaceOf(const Entry& entry);

[[nodiscard]] RaceResult resultOf(const WorkoutPart& race);

} // namespace debrief
