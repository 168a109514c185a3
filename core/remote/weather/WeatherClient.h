#pragma once

#include "domain/Json.h"
#include "domain/WeatherPlace.h"
#include "remote/Http.h"

namespace debrief {

/// All that Open-Meteo is told.
struct WeatherRequest {
    WeatherPlace place;
    DateRange days; ///< In UTC.
    bool isForecast = false;
    std::optional<double> heightM; ///< Rounded before it is sent. Without it, that of the rounded position counts.
};

/// The hours of a reply that have a temperature, and lie within `days`. Nothing for a reply of another shape or in
/// unknown units.
[[nodiscard]] std::optional<WeatherHours> readWeatherReply(const InputJson& reply, DateRange days);

/// Asks Open-Meteo, one request at a time and within its limit for a minute. It blocks, as HttpClient does.
class WeatherClient {
    Q_DECLARE_TR_FUNCTIONS(WeatherClient)

public:
    WeatherClient(std::stop_token stop, HttpPolicy policy);

    [[nodiscard]] Result<WeatherHours> fetch(const WeatherRequest& request);

    /// How long the service wants to be left alone, where that is why the last fetch failed.
    [[nodiscard]] std::chrono::milliseconds askedPause() const { return m_askedPause; }

private:
    HttpClient m_http;
    int m_requestCount = 0;
    std::chrono::milliseconds m_askedPause{};
};

} // namespace debrief
