#pragma once

#include <cstdint>
#include <optional>

namespace debrief {

/// From a weather model, for the place of a workout and its middle.
struct Weather {
    double temperatureC = 0;
    std::optional<double> dewPointC;
    std::optional<double> humidityPercent;
    std::optional<double> windMps; ///< 10 m above the ground.
    std::optional<double> sunWPerM2;

    bool operator==(const Weather&) const = default;
};

struct HourlyWeather {
    std::int64_t unixS = 0;
    Weather weather;
};

} // namespace debrief
