#pragma once

#include "analysis/samples/Odometer.h"
#include "domain/Segment.h"

namespace debrief {

/// Cuts a run, or a ride with power, wherever its output changes for long enough to be meant, and at every lap press,
/// workout step and pause. It knows nothing of the athlete: which segments were hard is told later.
[[nodiscard]] std::vector<Segment> findSegments(const Activity& activity, const Timeline& timeline,
                                                const Odometer& odometer);

} // namespace debrief
