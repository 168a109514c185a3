#pragma once

#include "domain/Workout.h"

#include <QDate>

#include <map>

namespace debrief {

/// As the service's licence asks, wherever its data is shown.
inline constexpr const char* weatherCredit = "Weather data by Open-Meteo.com";
inline constexpr const char* weatherHomePage = "https://open-meteo.com/";

inline constexpr std::int64_t utcHourS = 3600;
inline constexpr std::int64_t utcDayS = 24 * utcHourS;

/// A position to a tenth of a degree, 11 km at most. No finer one is kept with the weather, or sent for it.
struct WeatherPlace {
    int latitudeTenths = 0;
    int longitudeTenths = 0;

    /// Nothing for a position that is not on Earth.
    [[nodiscard]] static std::optional<WeatherPlace> around(double latitudeDeg, double longitudeDeg);
    [[nodiscard]] double latitudeDeg() const { return latitudeTenths / 10.0; }
    [[nodiscard]] double longitudeDeg() const { return longitudeTenths / 10.0; }

    auto operator<=>(const WeatherPlace&) const = default;
};

/// By the Unix time of each whole hour that is known.
using WeatherHours = std::map<std::int64_t, Weather>;

/// Where it began. Nothing for a workout indoors, or without a route.
[[nodiscard]] std::optional<WeatherPlace> weatherPlaceOf(const Workout& workout);
[[nodiscard]] std::int64_t middleUnixS(const Workout& workout);

[[nodiscard]] QDate utcDayOf(std::int64_t unixS);
[[nodiscard]] std::int64_t utcMidnightOf(QDate day);

/// Without the values that no weather has. Nothing where the temperature is one of them.
[[nodiscard]] std::optional<Weather> believedWeather(Weather weather);

/// Between the two hours around that instant, or from the one of them that is known.
[[nodiscard]] std::optional<Weather> weatherAt(const WeatherHours& hours, std::int64_t unixS);

} // namespace debrief
