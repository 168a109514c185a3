#pragma once

#include "formats/Reading.h"

#include <numbers>

namespace debrief::formats::clean {

/// A position in metres from the earth's centre, where distances need no trigonometry and no care at 180 degrees.
struct Place {
    double x = 0;
    double y = 0;
    double z = 0;
};

[[nodiscard]] inline Place placeOf(Position position)
{
    constexpr double earthRadiusM = 6'371'009;
    constexpr double radiansPerDegree = std::numbers::pi / 180;
    const double latitude = position.latitudeDeg * radiansPerDegree;
    const double longitude = position.longitudeDeg * radiansPerDegree;
    const double fromAxisM = earthRadiusM * std::cos(latitude);
    return {fromAxisM * std::cos(longitude), fromAxisM * std::sin(longitude), earthRadiusM * std::sin(latitude)};
}

/// In a straight line, which over 100 km is a metre shorter than the way along the ground.
[[nodiscard]] inline double metresBetween(const Place& from, const Place& to)
{
    const Place way{to.x - from.x, to.y - from.y, to.z - from.z};
    return std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
}

} // namespace debrief::formats::clean
