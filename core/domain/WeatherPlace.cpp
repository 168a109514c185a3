#include "domain/WeatherPlace.h"

#include "domain/Utc.h"

#include <cmath>

namespace debrief {

std::optional<WeatherPlace> WeatherPlace::around(double latitudeDeg, double longitudeDeg)
{
    if (!ValueRange{-90, 90}.contains(latitudeDeg) || !ValueRange{-180, 180}.contains(longitudeDeg)) {
        return std::nullopt;
    }
    return WeatherPlace{static_cast<int>(std::lround(10 * latitudeDeg)),
                        static_cast<int>(std::lround(10 * longitudeDeg))};
}

std::optional<WeatherPlace> weatherPlaceOf(const Workout& workout)
{
    const Surface surface = workout.recording.summary.surface;
    const std::vector<RoutePoint>& route = workout.recording.figures.routeShape;
    if (route.empty() || surface == Surface::Indoor || surface == Surface::Pool) {
        return std::nullopt;
    }
    return WeatherPlace::around(route.front().latitudeDeg, route.front().longitudeDeg);
}

std::int64_t middleUnixS(const Workout& workout)
{
    return workout.recording.summary.startUnixS + std::llround(workout.recording.summary.elapsedS / 2);
}

QDate utcDayOf(std::int64_t unixS)
{
    return QDateTime::fromSecsSinceEpoch(unixS, utcZone).date();
}

std::int64_t utcMidnightOf(QDate day)
{
    return QDate(1970, 1, 1).daysTo(day) * utcDayS;
}

std::optional<Weather> believedWeather(Weather weather)
{
    const auto keepWithin = [](std::optional<double>& value, ValueRange range) {
        value = value && range.contains(*value) ? value : std::nullopt;
    };
    keepWithin(weather.dewPointC, {-90, 40});
    keepWithin(weather.humidityPercent, {0, 100});
    keepWithin(weather.windMps, {0, 80});
    keepWithin(weather.sunWPerM2, {0, 1500});
    return ValueRange{-90, 60}.contains(weather.temperatureC) ? std::optional(weather) : std::nullopt;
}

std::optional<Weather> weatherAt(const WeatherHours& hours, std::int64_t unixS)
{
    const std::int64_t pastS = unixS % utcHourS;
    const auto before = hours.find(unixS - pastS);
    const auto after = hours.find(unixS - pastS + utcHourS);
    if (before == hours.end() && after == hours.end()) {
        return std::nullopt;
    }
    const Weather& from = (before == hours.end() ? after : before)->second;
    const Weather& to = (after == hours.end() ? before : after)->second;
    const double share = static_cast<double>(pastS) / utcHourS;
    const auto between = [&](std::optional<double> Weather::*value) {
        const std::optional<double> either = from.*value ? from.*value : to.*value;
        return either ? std::optional(std::lerp(*either, (to.*value).value_or(*either), share)) : std::nullopt;
    };
    // An hour's sunshine is the mean of the hour that ends then.
    return Weather{std::lerp(from.temperatureC, to.temperatureC, share), between(&Weather::dewPointC),
                   between(&Weather::humidityPercent), between(&Weather::windMps),
                   to.sunWPerM2 ? to.sunWPerM2 : from.sunWPerM2};
}

} // namespace debrief
