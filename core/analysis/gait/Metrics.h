#pragma once

#include "domain/Gait.h"

namespace debrief {

/// How one metric behaves in runners at large. Changes are shares of the value, taken as differences of logarithms.
struct GaitTraits {
    /// The least scatter that is assumed, however quiet the sensor: a change of twice this is the least worth telling.
    double leastScatter;
    /// The least change over a whole run that counts as a fade. Nothing for a metric that only mirrors another.
    std::optional<double> leastFade;
    int tiredSign;      ///< Which way it moves when a runner tires at the same pace.
    double perSpeed;    ///< For each share of speed.
    double perUphill;   ///< For each unit of grade, at the same speed.
    double perDownhill; ///< Likewise, so a positive one lowers the metric on a descent.
};

[[nodiscard]] constexpr GaitTraits traitsOf(GaitMetric metric)
{
    constexpr std::array<GaitTraits, allOf<GaitMetric>().size()> traits{{
        {0.022, 0.03, +1, -0.42, 0.35, 0.2},
        {0.03, 0.04, +1, 0.15, -0.7, -0.45},
        {0.045, 0.05, +1, -0.7, -0.7, -0.4},
        {0.014, 0.02, -1, 0.15, 0, 0.05},
        {0.045, std::nullopt, +1, 0.85, 0, -0.05},
    }};
    return traits.at(static_cast<std::size_t>(metric));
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
