#pragma once

#include "domain/WeatherPlace.h"
#include "store/Database.h"

namespace debrief {

enum class WeatherSource {
    Forecast,
    Partial, ///< Some hours of a day: from an export, or from an archive that lacked the others.
    Archive, ///< Final.
};

constexpr auto describe(WeatherSource /*tag*/)
{
    using enum WeatherSource;
    return std::to_array<EnumRow<WeatherSource>>({{Forecast, "forecast"}, {Partial, "partial"}, {Archive, "archive"}});
}

struct WeatherDay {
    WeatherSource source = WeatherSource::Partial;
    std::int64_t fetchedUnixS = 0;
    WeatherHours hours;
};

/// `day` is in UTC.
[[nodiscard]] std::optional<WeatherDay> loadWeatherDay(Database& database, WeatherPlace place, QDate day);

/// Lays the hours over those that are known. A day from the archive stays as it is.
void storeWeather(Database& database, WeatherPlace place, const WeatherHours& hours, WeatherSource source,
                  std::int64_t fetchedUnixS);
/// Adds only to days that no service has filled.
void restoreWeather(Database& database, WeatherPlace place, const WeatherHours& hours);

/// The two hours round a workout's middle, as far as they are known. What was forecast days ahead is not.
[[nodiscard]] WeatherHours loadWeatherAround(Database& database, const Workout& workout);
/// Gives each outdoor workout its weather.
[[nodiscard]] std::vector<Workout> withWeather(Database& database, std::vector<Workout> workouts);

/// The latest one, from a day before it was fetched: so its first hour tells its age.
[[nodiscard]] std::vector<HourlyWeather> loadForecast(Database& database, WeatherPlace place);

void deleteWeather(Database& database);

} // namespace debrief
