#include "ui/coach/TimelineCharts.h"

#include "analysis/statistics/Statistics.h"
#include "coach/wording/Names.h"
#include "coach/wording/StudyWords.h"

namespace debrief::ui {
namespace {

/// Slower than this is standing, which has no pace.
constexpr double slowestPacedMps = 0.3;
/// So that a few metres of noise do not look like mountains.
constexpr double flattestProfileM = 30;

/// Slowing to a stop sends pace towards infinity, so the axis fits the bulk of the workout instead.
std::optional<ValueRange> paceAxisOf(const std::vector<Series>& all)
{
    constexpr double slowestShareOfMedian = 1.8;
    std::vector<double> paces;
    for (const Series& series : all) {
        std::ranges::copy(knownOf(series.values), std::back_inserter(paces));
    }
    const std::optional<double> middle = median(paces);
    if (!middle) {
        return std::nullopt;
    }
    const double fast = *quantile(paces, 0.005);
    const double slow = std::min(*quantile(paces, 0.97), slowestShareOfMedian * *middle);
    const double margin = std::max(0.12 * (slow - fast), 0.06 * *middle);
    return ValueRange{std::max(fast - margin, 0.0), slow + margin};
}

auto steadied(Channel Samples::*channel)
{
    // Longer workouts have more seconds to a pixel, and need a wider window to read as a line.
    constexpr std::size_t narrowestHalfWindowS = 3;
    constexpr std::size_t secondsPerExtraSecond = 600;
    return [channel](const Timeline& timeline) {
        return smoothed(timeline.*channel, timeline.size(),
                        narrowestHalfWindowS + timeline.size() / secondsPerExtraSecond);
    };
}

} // namespace

double TimelineAxis::xAt(std::size_t second) const
{
    const auto after = std::ranges::upper_bound(seconds, second);
    return x.at(static_cast<std::size_t>(after - seconds.begin()) - 1);
}

std::size_t TimelineAxis::secondAt(double place) const
{
    const auto found = std::ranges::lower_bound(x, place);
    return seconds.at(std::min(static_cast<std::size_t>(found - x.begin()), x.size() - 1));
}

TimelineCharts::TimelineCharts(const Ruler& ruler, Sport sport, Display display, Along along, Overlay overlay)
    : m_ruler(ruler)
    , m_sport(sport)
    , m_display(display)
    , m_along(along)
    , m_overlay(std::move(overlay))
{
    const double unitM = display.longDistanceUnitM();
    for (std::size_t second = 0; second < ruler.timeline().size(); ++second) {
        const double x = along == Along::Time ? static_cast<double>(second) : ruler.distanceAtM(second) / unitM;
        if (second == 0 || x > m_axis.x.back()) {
            m_axis.x.push_back(x);
            m_axis.seconds.push_back(second);
        }
    }
    if (along == Along::Distance) {
        const QString unit = QChar::Nbsp + display.longDistanceUnit();
        m_xScale = numberScale([unit](double x) { return Display::number(x, 2) + unit; });
        m_xScale.ticks = [unit, bare = m_xScale.ticks](ValueRange range, int most) {
            std::vector<Tick> ticks = bare(range, most + 1);
            std::ranges::for_each(ticks, [&](Tick& tick) { tick.label += unit; });
            return ticks;
        };
    }
}

std::vector<ChartData> TimelineCharts::all(const std::vector<WorkoutPart>& parts) const
{
    std::vector charts{output(), heartRate(), m_overlay.ruler != nullptr ? lead() : elevation()};
    std::vector<Highlight> highlights = highlightsOf(parts);
    for (ChartData& chart : charts) {
        chart.highlights = highlights;
        // Naming them in the first chart is enough.
        std::ranges::for_each(highlights, &QString::clear, &Highlight::label);
    }
    return charts;
}

std::vector<Highlight> TimelineCharts::highlightsOf(const std::vector<WorkoutPart>& parts) const
{
    std::vector<Highlight> highlights;
    for (int repeat = 0; const WorkoutPart& part : parts) {
        if (part.kind != PartKind::Recovery && parts.size() > 1 && !m_axis.x.empty()) {
            const bool isWork = part.kind == PartKind::Repeat || part.kind == PartKind::Steady;
            highlights.push_back(
                {{m_axis.xAt(m_ruler.secondOf(part.startS)), m_axis.xAt(m_ruler.secondOf(part.endS))},
                 isWork ? Ink::Zone4 : Ink::Outline,
                 part.kind == PartKind::Repeat ? tr("Repeat %1").arg(++repeat) : Names::of(part.kind)});
        }
    }
    return highlights;
}

ChartData TimelineCharts::chartOf(const Read& read, Series series, const Convert& convert) const
{
    ChartData chart{.x = m_axis.x, .xScale = m_xScale};
    const auto valueAt = [&convert](const Channel& channel, std::size_t second) {
        const std::optional<double> value = channel.at(second);
        return value && convert ? convert(*value) : value;
    };
    if (const Channel earlier = m_overlay.ruler != nullptr ? read(m_overlay.ruler->timeline()) : Channel();
        !earlier.empty()) {
        Series& behind = chart.series.emplace_back(Series{m_overlay.name, Ink::Faint});
        for (const std::size_t second : m_axis.seconds) {
            const bool isSamePlace = m_along == Along::Distance;
            behind.values.push_back(
                valueAt(earlier, isSamePlace ? static_cast<std::size_t>(m_ruler.timeOfOtherS(*m_overlay.ruler, second))
                                             : second));
        }
    }
    if (const Channel own = read(m_ruler.timeline()); !own.empty()) {
        std::ranges::transform(m_axis.seconds, std::back_inserter(series.values),
                               [&](std::size_t second) { return valueAt(own, second); });
        chart.series.push_back(std::move(series));
    }
    return chart;
}

ChartData TimelineCharts::output() const
{
    if (m_sport == Sport::Cycling && !m_ruler.timeline().powerW.empty()) {
        ChartData chart = chartOf(steadied(&Samples::powerW), {tr("Power"), Ink::Output, Mark::Area});
        chart.unit = tr("W");
        chart.yScale = numberScale(Display::power);
        chart.yIncludes = {0};
        return chart;
    }
    if (Display::usesPace(m_sport)) {
        return pace();
    }
    ChartData chart = chartOf(steadied(&Samples::speedMps), {tr("Speed"), Ink::Output, Mark::Area},
                              [this](double speedMps) { return m_display.speedValue(speedMps); });
    chart.unit = m_display.speedUnit();
    chart.yScale = numberScale([unit = chart.unit](double speed) { return Display::number(speed, 1) + ' ' + unit; });
    chart.yIncludes = {0};
    return chart;
}

ChartData TimelineCharts::pace() const
{
    const auto toPace = [distanceM = m_display.paceDistanceM(m_sport)](double speedMps) {
        return speedMps >= slowestPacedMps ? std::optional(distanceM / speedMps) : std::nullopt;
    };
    ChartData chart = chartOf(steadied(&Samples::speedMps), {tr("Pace"), Ink::Output, Mark::Area}, toPace);
    chart.unit = m_display.paceUnit(m_sport);
    chart.yScale = paceScale(chart.unit);
    chart.yRange = paceAxisOf(chart.series);
    return chart;
}

ChartData TimelineCharts::heartRate() const
{
    ChartData chart = chartOf(&Timeline::heartRateBpm, {tr("Heart rate"), Ink::HeartRate, Mark::Area});
    chart.unit = tr("bpm");
    chart.yScale = numberScale(Display::heartRate);
    return chart;
}

ChartData TimelineCharts::elevation() const
{
    ChartData chart = chartOf(steadied(&Samples::altitudeM), {tr("Elevation"), Ink::Elevation, Mark::Area},
                              [this](double metres) { return m_display.heightValue(metres); });
    chart.unit = m_display.heightUnit();
    chart.yScale = numberScale([unit = chart.unit](double height) { return Display::number(height) + ' ' + unit; });
    if (const auto lowest = chart.series.empty() ? std::nullopt : quantile(knownOf(chart.series.front().values), 0)) {
        chart.yIncludes = {*lowest + m_display.heightValue(flattestProfileM)};
    }
    return chart;
}

ChartData TimelineCharts::lead() const
{
    constexpr double leastSpanS = 10;
    Series series{tr("Your lead"), Ink::Good};
    std::ranges::transform(m_axis.seconds, std::back_inserter(series.values),
                           [this](std::size_t second) { return m_ruler.leadOverS(*m_overlay.ruler, second); });
    return {.x = m_axis.x,
            .series = {series},
            .unit = tr("seconds"),
            .xScale = m_xScale,
            .yScale = numberScale(StudyWords::lead),
            .yIncludes = {-leastSpanS, leastSpanS}};
}

} // namespace debrief::ui
