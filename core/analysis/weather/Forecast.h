#pragma once

#include "analysis/weather/WeatherCost.h"
#include "domain/WeatherPlace.h"

namespace debrief {

/// A forecast says nothing of a day that is more than this many after the one on which it was fetched.
inline constexpr int forecastReachDays = 3;

/// The newest workout that can have weather. The forecast is for where it began. Null where there is none.
[[nodiscard]] const Entry* lastOutdoorsIn(const Logbook& logbook);

/// After the Japanese guidance for sport, by wet-bulb globe temperature.
enum class HeatRisk {
    None,
    High,    ///< From 28 °C: no hard exercise.
    Extreme, ///< From 31 °C: none at all.
};

constexpr auto describe(HeatRisk /*tag*/)
{
    using enum HeatRisk;
    return std::to_array<EnumRow<HeatRisk>>({{None, "none"}, {High, "high"}, {Extreme, "extreme"}});
}

[[nodiscard]] HeatRisk heatRiskOf(const Weather& weather);

/// A smaller cost changes no pace.
inline constexpr double leastEasingShare = 0.01;

/// What a session is expected to meet. Times are on the athlete's clock.
struct SessionForecast {
    QTime start;     ///< When they usually set out on such a day.
    Weather weather; ///< At the session's middle.
    WeatherCost cost;
    HeatRisk risk = HeatRisk::None; ///< The worst during the session.
    HeatRisk dayRisk = HeatRisk::None;
    std::pair<QTime, QTime> riskyHours; ///< The first and last of the day with any risk.
    QTime coolestHour;                  ///< Of those at which people run.
    HeatRisk coolestRisk = HeatRisk::None;
    double slowingShare = 0; ///< By which its paces were eased, if they were.
};

/// A logbook's forecast, with the athlete's habits and tolerance. It holds nothing of the logbook.
class WeatherForecast {
public:
    WeatherForecast() = default;
    /// The habits are those of the days before `day`.
    WeatherForecast(const Logbook& logbook, QDate day);

    /// Nothing for a day that it does not reach. A race is taken to start at nine.
    [[nodiscard]] std::optional<SessionForecast> on(QDate day, double durationS, bool isRace) const;

    /// What the weather has cost the easy runs of late, whose paces hold that much already.
    [[nodiscard]] double usualFactor() const { return m_usualFactor; }

private:
    WeatherHours m_hours;
    QDate m_lastDay;
    int m_utcOffsetS = 0;
    QTime m_weekdayStart;
    QTime m_weekendStart;
    WeatherTolerance m_tolerance{std::span<const Entry>()};
    double m_usualFactor = 1;
};

} // namespace debrief
