#pragma once

#include "domain/WeatherPlace.h"
#include "support/FakeServer.h"

namespace debrief::test {

/// Open-Meteo on a loopback port, for as long as it lives.
class FakeWeather {
public:
    FakeWeather() { qputenv("DEBRIEF_WEATHER_URL", server.url().toUtf8()); }
    ~FakeWeather() { qputenv("DEBRIEF_WEATHER_URL", "none"); }

    /// Null where it gives nothing. By default the hour of the UTC day and 5, and a degree more in the forecast.
    std::function<std::optional<double>(std::int64_t unixS, bool isForecast)> temperatureAt =
        [](std::int64_t unixS, bool isForecast) { return unixS % utcDayS / utcHourS + (isForecast ? 6 : 5); };
    FakeServer server{[this](const FakeRequest& request) { return answer(request); }};

private:
    [[nodiscard]] FakeReply answer(const FakeRequest& request) const
    {
        const std::int64_t endUnixS = utcMidnightOf(parseDay(request.parameter("end_date")).value()) + utcDayS;
        Json hourly;
        for (std::int64_t unixS = utcMidnightOf(parseDay(request.parameter("start_date")).value()); unixS < endUnixS;
             unixS += utcHourS) {
            hourly["time"].push_back(unixS);
            hourly["temperature_2m"].push_back(temperatureAt(unixS, request.path == "/v1/forecast"));
            hourly["dew_point_2m"].push_back(4.5);
            hourly["relative_humidity_2m"].push_back(60);
            hourly["wind_speed_10m"].push_back(request.parameter("wind_speed_unit") == "ms" ? 2.5 : 9);
            hourly["shortwave_radiation"].push_back(nullptr);
        }
        return jsonReply({{"utc_offset_seconds", 0}, {"hourly", hourly}});
    }
};

} // namespace debrief::test
