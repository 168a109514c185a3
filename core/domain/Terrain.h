#pragma once

#include <vector>

namespace debrief {

struct TerrainPoint {
    double distanceM = 0; ///< From the start.
    double altitudeM = 0;
};

/// A course's ups and downs, without its place.
struct Terrain {
    double lengthM = 0;
    bool isLoop = false;
    std::vector<TerrainPoint> points; ///< Those with an altitude, by rising distance.
};

} // namespace debrief
