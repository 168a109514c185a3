#pragma once

#include "domain/Workout.h"

#include <vector>

namespace debrief {

/// Lets Garmin's heart rates stand in as the device's, in workouts whose own recording states none, unless an earlier
/// recording stated one more lately. The earliest also applies backwards. Both lists are oldest first.
[[nodiscard]] std::vector<Workout> withGarminThresholds(std::vector<Workout> workouts,
                                                        const std::vector<DatedThreshold>& reported);

} // namespace debrief
