#pragma once

#include "domain/Gait.h"

namespace debrief {

[[nodiscard]] constexpr GaitTraits traitsOf(GaitMetric metric)
{
    return rowOf(metric).traits;
}

/// Whether it takes a sensor of running dynamics. Any watch that counts steps has the others.
[[nodiscard]] constexpr bool isDynamics(GaitMetric metric)
{
    return metric < GaitMetric::Cadence;
}

/// Whether it is worked out from speed, and so moves with every error of the satellites.
[[nodiscard]] constexpr bool restsOnSpeed(GaitMetric metric)
{
    return metric == GaitMetric::VerticalRatio || metric == GaitMetric::StrideLength;
}

} // namespace debrief
