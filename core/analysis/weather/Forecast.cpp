#include "analysis/weather/Forecast.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

bool fallsOnWeekend(QDate day)
{
    return day.dayOfWeek() >= Qt::Saturday;
}

/// Weekends and working days have their own habits. It is an hour at which they did set out: the mean of mornings and
/// evenings would be noon.
QTime usualStartOf(const Logbook& logbook, QDate lastDay, bool isWeekend)
{
    constexpr int habitDays = 42;
    std::vector<int> hours;
    for (const Entry& entry : logbook.entriesIn(daysEnding(lastDay, habitDays))) {
        if (weatherPlaceOf(entry.workout) && isCoached(entry.summary().sport) &&
            fallsOnWeekend(entry.day) == isWeekend) {
            hours.push_back(entry.start.time().addSecs(utcHourS / 2).hour());
        }
    }
    std::ranges::sort(hours);
    return {hours.empty() ? 8 : hours[hours.size() / 2], 0};
}

void addDaysRisk(SessionForecast& forecast, const WeatherHours& hours, std::int64_t midnightUnixS)
{
    constexpr int earliestHour = 5;
    constexpr int latestHour = 21;
    std::optional<double> coolestC;
    for (int hour = earliestHour; hour <= latestHour; ++hour) {
        const auto weather = weatherAt(hours, midnightUnixS + hour * utcHourS);
        if (!weather) {
            continue;
        }
        const QTime time(hour, 0);
        const HeatRisk risk = heatRiskOf(*weather);
        if (risk != HeatRisk::None) {
            forecast.riskyHours = {forecast.dayRisk == HeatRisk::None ? time : forecast.riskyHours.first, time};
            forecast.dayRisk = std::max(forecast.dayRisk, risk);
        }
        if (const double heatC = wetBulbGlobeC(*weather); !coolestC || heatC < *coolestC) {
            coolestC = heatC;
            forecast.coolestHour = time;
            forecast.coolestRisk = risk;
        }
    }
}

} // namespace

const Entry* lastOutdoorsIn(const Logbook& logbook)
{
    for (const Entry& entry : std::views::reverse(logbook.entries)) {
        if (weatherPlaceOf(entry.workout)) {
            return &entry;
        }
    }
    return nullptr;
}

HeatRisk heatRiskOf(const Weather& weather)
{
    const double heatC = wetBulbGlobeC(weather);
    if (heatC >= 31) {
        return HeatRisk::Extreme;
    }
    return heatC >= 28 ? HeatRisk::High : HeatRisk::None;
}

WeatherForecast::WeatherForecast(const Logbook& logbook, QDate day)
{
    const Entry* home = logbook.forecast.empty() ? nullptr : lastOutdoorsIn(logbook);
    if (home == nullptr) {
        return;
    }
    for (const auto& [unixS, weather] : logbook.forecast) {
        m_hours[unixS] = weather;
    }
    m_utcOffsetS = home->start.offsetFromUtc();
    // Its first hour is a day before it was fetched.
    m_lastDay = utcDayOf(logbook.forecast.front().unixS + utcDayS + m_utcOffsetS).addDays(forecastReachDays);
    const QDate eve = day.addDays(-1);
    m_weekdayStart = usualStartOf(logbook, eve, false);
    m_weekendStart = usualStartOf(logbook, eve, true);
    m_tolerance = WeatherTolerance(logbook, eve);
    std::vector<double> factors;
    for (const Outing& outing : logbook.outingsIn(daysEnding(eve, 2 * daysPerWeek))) {
        if (outing.sport == Sport::Running && outing.weather && !outing.wasHard()) {
            factors.push_back(m_tolerance.costOf(outing).factor());
        }
    }
    m_usualFactor = median(std::move(factors)).value_or(1);
}

std::optional<SessionForecast> WeatherForecast::on(QDate day, double durationS, bool isRace) const
{
    if (m_hours.empty() || !day.isValid() || day > m_lastDay) {
        return std::nullopt;
    }
    const QTime usualStart = fallsOnWeekend(day) ? m_weekendStart : m_weekdayStart;
    const QTime start = isRace ? QTime(9, 0) : usualStart;
    const std::int64_t midnightUnixS = utcMidnightOf(day) - m_utcOffsetS;
    const std::int64_t startUnixS = midnightUnixS + start.hour() * utcHourS;
    const auto middle = weatherAt(m_hours, startUnixS + std::llround(durationS / 2));
    if (!middle) {
        return std::nullopt;
    }
    SessionForecast forecast{start, *middle, m_tolerance.costOf(middle)};
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const Weather weather = weatherAt(m_hours, startUnixS + std::llround(share * durationS)).value_or(*middle);
        forecast.risk = std::max(forecast.risk, heatRiskOf(weather));
    }
    addDaysRisk(forecast, m_hours, midnightUnixS);
    return forecast;
}

} // namespace debrief
