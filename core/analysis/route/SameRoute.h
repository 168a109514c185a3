#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// The same sport over the same ground in the same direction, within 5% of the distance.
[[nodiscard]] bool isSameRoute(const Workout& one, const Workout& other);

/// One time over a route. Speeds, not times, are compared, as no two recordings are quite as long.
struct RouteEffort {
    const Entry* entry = nullptr;
    double timeS = 0;
    double distanceM = 0;

    [[nodiscard]] double speedMps() const { return distanceM / timeS; }
};

struct RouteHistory {
    std::vector<RouteEffort> efforts; ///< The workout's own, then the earlier ones, newest first. Empty without any.
    int rank = 1;                     ///< Of the workout's own, from the fastest.
    RouteEffort earlierBest;
};

/// It points into the logbook.
[[nodiscard]] RouteHistory routeHistoryOf(const Logbook& logbook, const Entry& entry);

} // namespace debrief
