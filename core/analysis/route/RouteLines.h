#pragma once

#include "analysis/samples/Timeline.h"

namespace debrief {

/// Where one place lies from another, on a flat map that is true near the first.
struct GroundOffset {
    double eastM = 0;
    double northM = 0;

    [[nodiscard]] double lengthM() const { return std::sqrt(eastM * eastM + northM * northM); }
};

/// The short way round, across the 180th meridian if need be.
[[nodiscard]] GroundOffset offsetBetween(const RoutePoint& from, const RoutePoint& to);

using RouteLine = std::vector<RoutePoint>;

/// The way that was covered with the timer running, without the GPS's jumps, in fixes at least `intervalS` apart.
/// A line ends where the way is unknown: at a lost signal, or a pause that ended elsewhere. Standing still gives none.
[[nodiscard]] std::vector<RouteLine> routeLinesOf(const Timeline& timeline, double intervalS = 0);

} // namespace debrief
