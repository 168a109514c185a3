#pragma once

#include "analysis/samples/Timeline.h"

namespace debrief {

/// Points at even steps along the route, for Figures::routeShape. None for a route of under 500 m.
[[nodiscard]] std::vector<RoutePoint> routeShapeOf(const Timeline& timeline);

/// Whether two shapes of about this length cover the same ground in the same order. A short detour is let pass.
[[nodiscard]] bool isSameShape(std::span<const RoutePoint> one, std::span<const RoutePoint> other, double lengthM);

} // namespace debrief
