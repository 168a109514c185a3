#include "ui/coach/TimelineCharts.h"

#include "analysis/statistics/Statistics.h"

namespace debrief::ui {
namespace {

/// Slower than this is standing, which has no pace.
constexpr double slowestPacedMps = 0.3;
/// So that a few metres of noise do not look like mountains.
constexpr double flattestProfileM = 30;

/// Slowing to a stop sends pace towards infinity, so the axis fits the bulk of the workout instead.
std::optional<ValueRange> paceAxisOf(const Series& series)
{
    constexpr double slowestShareOfMedian = 1.8;
    const std::vector<double> paces = knownOf(series.values);
    const std::optional<double> middle = median(paces);
    if (!middle) {
        return std::nullopt;
    }
    const double fast = *quantile(paces, 0.005);
    const double slow = std::min(*quantile(paces, 0.97), slowestShareOfMedian * *middle);
    const double margin = std::max(0.12 * (slow - fast), 0.06 * *middle);
    return ValueRange{std::max(fast - margin, 0.0), slow + margin};
}

} // namespace

TimelineCharts::TimelineCharts(const Timeline& timeline, Display display)
    : m_timeline(timeline)
    , m_display(display)
{
}

ChartData TimelineCharts::chartOf(const Channel& channel, Series series, const Convert& convert) const
{
    ChartData chart{.xScale = clockScale()};
    for (std::size_t second = 0; second < m_timeline.size(); ++second) {
        const std::optional<double> value = channel.at(second);
        chart.x.push_back(static_cast<double>(second));
        series.values.push_back(value && convert ? convert(*value) : value);
    }
    chart.series.push_back(std::move(series));
    return chart;
}

ChartData TimelineCharts::output(Sport sport) const
{
    if (sport == Sport::Cycling && !m_timeline.powerW.empty()) {
        ChartData chart = chartOf(steadied(m_timeline.powerW), {tr("Power"), Ink::Output, Mark::Area});
        chart.unit = tr("W");
        chart.yScale = numberScale(Display::power);
        chart.yIncludes = {0};
        return chart;
    }
    if (Display::usesPace(sport)) {
        return pace(sport);
    }
    ChartData chart = chartOf(steadied(m_timeline.speedMps), {tr("Speed"), Ink::Output, Mark::Area},
                              [this](double speedMps) { return m_display.speedValue(speedMps); });
    chart.unit = m_display.speedUnit();
    chart.yScale = numberScale([unit = chart.unit](double speed) { return Display::number(speed, 1) + ' ' + unit; });
    chart.yIncludes = {0};
    return chart;
}

ChartData TimelineCharts::pace(Sport sport) const
{
    const auto toPace = [distanceM = m_display.paceDistanceM(sport)](double speedMps) {
        return speedMps >= slowestPacedMps ? std::optional(distanceM / speedMps) : std::nullopt;
    };
    ChartData chart = chartOf(steadied(m_timeline.speedMps), {tr("Pace"), Ink::Output, Mark::Area}, toPace);
    chart.unit = m_display.paceUnit(sport);
    chart.yScale = paceScale(chart.unit);
    chart.yRange = paceAxisOf(chart.series.front());
    return chart;
}

ChartData TimelineCharts::heartRate() const
{
    ChartData chart = chartOf(m_timeline.heartRateBpm, {tr("Heart rate"), Ink::HeartRate, Mark::Area});
    chart.unit = tr("bpm");
    chart.yScale = numberScale(Display::heartRate);
    return chart;
}

ChartData TimelineCharts::elevation() const
{
    ChartData chart = chartOf(steadied(m_timeline.altitudeM), {tr("Elevation"), Ink::Elevation, Mark::Area},
                              [this](double metres) { return m_display.heightValue(metres); });
    chart.unit = m_display.heightUnit();
    chart.yScale = numberScale([unit = chart.unit](double height) { return Display::number(height) + ' ' + unit; });
    if (const auto lowest = quantile(knownOf(chart.series.front().values), 0)) {
        chart.yIncludes = {*lowest + m_display.heightValue(flattestProfileM)};
    }
    return chart;
}

Channel TimelineCharts::steadied(const Channel& channel) const
{
    // Longer workouts have more seconds to a pixel, and need a wider window to read as a line.
    constexpr std::size_t narrowestHalfWindowS = 3;
    constexpr std::size_t secondsPerExtraSecond = 1200;
    return smoothed(channel, m_timeline.size(), narrowestHalfWindowS + m_timeline.size() / secondsPerExtraSecond);
}

} // namespace debrief::ui
