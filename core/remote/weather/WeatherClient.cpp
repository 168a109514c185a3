#include "remote/weather/WeatherClient.h"

#include "remote/Wire.h"

namespace debrief {
namespace {

/// It has no quota headers: the reason names the period that is used up.
std::optional<std::chrono::milliseconds> weatherWaitAskedIn(const HttpReply& reply)
{
    if (const auto stated = retryAfter(reply); stated || reply.status != 429) {
        return stated;
    }
    const QString reason = textOf(member(parseJson(reply.body), "reason"));
    if (reason.startsWith(QLatin1String("Daily"))) {
        return std::chrono::days(1);
    }
    return reason.startsWith(QLatin1String("Hourly")) ? std::chrono::minutes(60) : std::chrono::minutes(1);
}

HttpPolicy forWeather(HttpPolicy policy)
{
    policy.askedWait = weatherWaitAskedIn;
    policy.mostReplyBytes = qsizetype{2} << 20;
    return policy;
}

QUrl weatherUrlOf(const WeatherRequest& request)
{
    constexpr double heightStepM = 50;
    FormFields query{{"latitude", QString::number(request.place.latitudeDeg(), 'f', 1)},
                     {"longitude", QString::number(request.place.longitudeDeg(), 'f', 1)},
                     {"start_date", isoDate(request.days.first)},
                     {"end_date", isoDate(request.days.last)},
                     {"timezone", "GMT"},
                     {"timeformat", "unixtime"},
                     {"wind_speed_unit", "ms"},
                     {"hourly", "temperature_2m,relative_humidity_2m,dew_point_2m,wind_speed_10m,shortwave_radiation"}};
    if (request.heightM) {
        query.emplace_back("elevation",
                           QString::number(std::lround(heightStepM * std::round(*request.heightM / heightStepM))));
    }
    return serviceUrl("DEBRIEF_WEATHER_URL",
                      request.isForecast ? "https://api.open-meteo.com/v1/forecast"
                                         : "https://archive-api.open-meteo.com/v1/archive",
                      query);
}

/// Unix time as asked for, or the service's own way of writing GMT.
std::optional<double> weatherTimeOf(const InputJson& time)
{
    const QDateTime written = QDateTime::fromString(textOf(time) + 'Z', Qt::ISODate);
    return written.isValid() ? std::optional<double>(written.toSecsSinceEpoch()) : numberOf(time);
}

} // namespace

std::optional<WeatherHours> readWeatherReply(const InputJson& reply, DateRange days)
{
    const InputJson& place = itemsOf(reply).size() == 1 ? reply.front() : reply;
    const InputJson& hourly = member(place, "hourly");
    const auto unitOf = [&](const char* name) { return textOf(member(member(place, "hourly_units"), name)); };
    const QString windUnit = unitOf("wind_speed_10m");
    if (!member(hourly, "time").is_array() || numberOf(member(place, "utc_offset_seconds")).value_or(0) != 0 ||
        unitOf("temperature_2m").contains('F') || !QStringList{"", "m/s", "ms", "km/h"}.contains(windUnit)) {
        return std::nullopt;
    }
    const double windFactor = windUnit == QLatin1String("km/h") ? 1 / 3.6 : 1;
    const ValueRange askedUnixS{static_cast<double>(utcMidnightOf(days.first)),
                                static_cast<double>(utcMidnightOf(days.last) + utcDayS - utcHourS)};
    const InputJson::array_t& times = itemsOf(member(hourly, "time"));
    WeatherHours hours;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const auto value = [&](const char* name, double factor = 1) {
            const InputJson::array_t& values = itemsOf(member(hourly, name));
            return values.size() == times.size() ? numberOf(values[i], factor) : std::nullopt;
        };
        const auto unixS = weatherTimeOf(times[i]);
        const auto temperatureC = value("temperature_2m");
        if (!unixS || !askedUnixS.contains(*unixS) || std::fmod(*unixS, utcHourS) != 0 || !temperatureC) {
            continue;
        }
        if (const auto weather = believedWeather({*temperatureC, value("dew_point_2m"), value("relative_humidity_2m"),
                                                  value("wind_speed_10m", windFactor), value("shortwave_radiation")})) {
            hours[std::llround(*unixS)] = *weather;
        }
    }
    return hours;
}

WeatherClient::WeatherClient(std::stop_token stop, HttpPolicy policy)
    : m_http(QStringLiteral("Open-Meteo"), std::move(stop), forWeather(std::move(policy)))
{
}

Result<WeatherHours> WeatherClient::fetch(const WeatherRequest& request)
{
    // A month counts as 1.15 of the 600 calls that a minute allows, so these come to 575 at most.
    constexpr int unspacedRequests = 100;
    constexpr std::chrono::milliseconds spacing(150);
    m_askedPause = {};
    return m_http.pause(m_requestCount++ < unspacedRequests ? std::chrono::milliseconds() : spacing)
        .and_then([&] { return m_http.send({.url = weatherUrlOf(request)}); })
        .and_then([&](const HttpReply& reply) -> Result<WeatherHours> {
            if (reply.status == 429) {
                m_askedPause = *weatherWaitAskedIn(reply);
            }
            if (m_askedPause >= std::chrono::hours(1)) {
                return fail(ErrorCode::Unreachable,
                            m_askedPause > std::chrono::hours(1)
                                ? tr("Open-Meteo's limit for a day is reached. Try again tomorrow.")
                                : tr("Open-Meteo's limit for an hour is reached. Try again in an hour."));
            }
            if (!reply.isSuccess()) {
                return fail(m_http.errorFor(reply));
            }
            if (auto hours = readWeatherReply(parseJson(reply.body), request.days)) {
                return std::move(*hours);
            }
            return fail(m_http.unreadable());
        });
}

} // namespace debrief
