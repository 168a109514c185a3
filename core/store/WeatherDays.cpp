#include "store/WeatherDays.h"

#include "store/Query.h"

#include <QtEndian>

#include <cmath>

namespace debrief {
namespace {

/// The hour of the day, then each of its values in tenths, as little-endian 16-bit integers.
using PackedHour = std::array<qint16, 6>;
constexpr qint16 unknownTenths = std::numeric_limits<qint16>::min();

QByteArray packHours(const WeatherHours& hours)
{
    const auto tenths = [](std::optional<double> value) {
        return value ? static_cast<qint16>(std::lround(10 * *value)) : unknownTenths;
    };
    QByteArray bytes;
    for (const auto& [unixS, weather] : hours) {
        const PackedHour packed{static_cast<qint16>(unixS % utcDayS / utcHourS),
                                tenths(weather.temperatureC),
                                tenths(weather.dewPointC),
                                tenths(weather.humidityPercent),
                                tenths(weather.windMps),
                                tenths(weather.sunWPerM2)};
        std::array<char, sizeof(PackedHour)> row{};
        qToLittleEndian<qint16>(packed.data(), packed.size(), row.data());
        bytes.append(row.data(), row.size());
    }
    return bytes;
}

WeatherHours unpackHours(QByteArrayView bytes, QDate day)
{
    constexpr qsizetype rowBytes = sizeof(PackedHour);
    const auto value = [](qint16 tenths) {
        return tenths == unknownTenths ? std::nullopt : std::optional(tenths / 10.0);
    };
    const std::int64_t midnightUnixS = utcMidnightOf(day);
    WeatherHours hours;
    for (; bytes.size() >= rowBytes; bytes = bytes.sliced(rowBytes)) {
        PackedHour packed{};
        qFromLittleEndian<qint16>(bytes.data(), packed.size(), packed.data());
        const auto [hour, temperature, dewPoint, humidity, wind, sun] = packed;
        if (const auto weather =
                believedWeather({temperature / 10.0, value(dewPoint), value(humidity), value(wind), value(sun)})) {
            hours.emplace_hint(hours.end(), midnightUnixS + hour * utcHourS, *weather);
        }
    }
    return hours;
}

/// Those that may stand for what the weather was.
WeatherHours settledHoursOf(std::optional<WeatherDay> day)
{
    if (!day) {
        return {};
    }
    if (day->source == WeatherSource::Forecast) {
        day->hours.erase(day->hours.upper_bound(day->fetchedUnixS + utcDayS), day->hours.end());
    }
    return std::move(day->hours);
}

std::map<QDate, WeatherHours> hoursByDay(const WeatherHours& hours)
{
    std::map<QDate, WeatherHours> days;
    for (const auto& hour : hours) {
        days[utcDayOf(hour.first)].insert(hour);
    }
    return days;
}

void writeWeatherDay(Database& database, WeatherPlace place, QDate day, const WeatherDay& weather)
{
    execute(database,
            QStringLiteral("INSERT OR REPLACE INTO weather_day (latitude_tenths, longitude_tenths, day, source, "
                           "fetched_unix_s, hours) VALUES (?, ?, ?, ?, ?, ?)"),
            place.latitudeTenths, place.longitudeTenths, day, weather.source, weather.fetchedUnixS,
            packHours(weather.hours));
}

} // namespace

std::optional<WeatherDay> loadWeatherDay(Database& database, WeatherPlace place, QDate day)
{
    Query query(database, QStringLiteral("SELECT source, fetched_unix_s, hours FROM weather_day "
                                         "WHERE latitude_tenths = ? AND longitude_tenths = ? AND day = ?"));
    if (!query.run(place.latitudeTenths, place.longitudeTenths, day).nextRow()) {
        return std::nullopt;
    }
    WeatherDay found;
    query.read(found.source, found.fetchedUnixS);
    found.hours = unpackHours(query.take<QByteArray>(), day);
    return found;
}

void storeWeather(Database& database, WeatherPlace place, const WeatherHours& hours, WeatherSource source,
                  std::int64_t fetchedUnixS)
{
    for (auto& [day, fresh] : hoursByDay(hours)) {
        std::optional<WeatherDay> known = loadWeatherDay(database, place, day);
        if (known && known->source == WeatherSource::Archive) {
            continue;
        }
        const bool hasGaps = source == WeatherSource::Archive && std::ssize(fresh) < utcDayS / utcHourS;
        fresh.merge(settledHoursOf(std::move(known)));
        writeWeatherDay(database, place, day,
                        {hasGaps ? WeatherSource::Partial : source, fetchedUnixS, std::move(fresh)});
    }
}

void restoreWeather(Database& database, WeatherPlace place, const WeatherHours& hours)
{
    for (auto& [day, exported] : hoursByDay(hours)) {
        WeatherDay known = loadWeatherDay(database, place, day).value_or(WeatherDay{});
        if (known.source == WeatherSource::Partial) {
            known.hours.merge(exported);
            writeWeatherDay(database, place, day, known);
        }
    }
}

WeatherHours loadWeatherAround(Database& database, const Workout& workout)
{
    const auto place = weatherPlaceOf(workout);
    if (!place) {
        return {};
    }
    const std::int64_t beforeUnixS = middleUnixS(workout) / utcHourS * utcHourS;
    WeatherHours day;
    WeatherHours around;
    for (const std::int64_t unixS : {beforeUnixS, beforeUnixS + utcHourS}) {
        if (unixS == beforeUnixS || unixS % utcDayS == 0) {
            day = settledHoursOf(loadWeatherDay(database, *place, utcDayOf(unixS)));
        }
        around.insert(day.extract(unixS));
    }
    return around;
}

std::vector<Workout> withWeather(Database& database, std::vector<Workout> workouts)
{
    if (Query(database, QStringLiteral("SELECT 1 FROM weather_day")).run().nextRow()) {
        for (Workout& workout : workouts) {
            workout.weather = weatherAt(loadWeatherAround(database, workout), middleUnixS(workout));
        }
    }
    return workouts;
}

std::vector<HourlyWeather> loadForecast(Database& database, WeatherPlace place)
{
    Query query(database, QStringLiteral(R"(
        WITH forecast AS (SELECT * FROM weather_day WHERE latitude_tenths = ? AND longitude_tenths = ? AND source = ?)
        SELECT day, fetched_unix_s, hours FROM forecast
        WHERE fetched_unix_s = (SELECT max(fetched_unix_s) FROM forecast) ORDER BY day)"));
    std::vector<HourlyWeather> forecast;
    for (query.run(place.latitudeTenths, place.longitudeTenths, WeatherSource::Forecast); query.nextRow();) {
        const auto day = query.take<QDate>();
        const auto fetchedUnixS = query.take<std::int64_t>();
        for (const auto& [unixS, weather] : unpackHours(query.take<QByteArray>(), day)) {
            if (unixS > fetchedUnixS - utcDayS - utcHourS) {
                forecast.push_back({unixS, weather});
            }
        }
    }
    return forecast;
}

void deleteWeather(Database& database)
{
    execute(database, QStringLiteral("DELETE FROM weather_day"));
}

} // namespace debrief
