#include "analysis/performance/MetricTrend.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief::why {
namespace {

constexpr int longestByWeekDays = 120;
/// One-sided. Strict, because neighbouring workouts share their weather and their colds.
constexpr double trendAllowance = 0.0025;
constexpr double smallestTrendPercent = 2;
constexpr double smallestTrendPoints = 1;

std::vector<PeriodMean> meansOf(const std::vector<Observation>& observations, bool isByWeek)
{
    std::map<QDate, RunningMean> periods;
    for (const Observation& one : observations) {
        periods[one.day.addDays(1 - (isByWeek ? one.day.dayOfWeek() : one.day.day()))].add(one.value);
    }
    std::vector<PeriodMean> means;
    means.reserve(periods.size());
    for (const auto& [first, values] : periods) {
        means.push_back({first, static_cast<int>(values.weight()), *values.value()});
    }
    return means;
}

void fitTrend(MetricTrend& trend, const Predictor& predictor)
{
    const Metric metric = trend.metric;
    Column days;
    Column values;
    for (std::size_t row = 0; row < predictor.observations().size(); ++row) {
        if (!predictor.regression().isFarOff(row)) {
            days.push_back(dayNumber(predictor.observations()[row].day));
            values.push_back(predictor.adjustedScaled(row));
        }
    }
    const auto line = fitLine(days, values);
    if (!line) {
        return;
    }
    for (std::size_t i = 0; i < days.size(); ++i) {
        trend.points.push_back({QDate::fromJulianDay(std::llround(days[i])), fromScale(metric, values[i]),
                                fromScale(metric, line->at(days[i]))});
    }
    const Estimate change =
        Estimate{line->slope, line->slopeError, static_cast<double>(days.size()) - 2}.times(days.back() - days.front());
    trend.changePercent = percentOf(metric, change.value);
    trend.interval = {percentOf(metric, change.interval().low), percentOf(metric, change.interval().high)};

    const bool isReal = change.times(change.value < 0 ? -1 : 1).chanceIfZero() < trendAllowance &&
                        std::abs(change.value) >= (isInPoints(metric) ? smallestTrendPoints : smallestTrendPercent);
    const Course direction = (change.value > 0) == isWorseHigher(metric) ? Course::Declining : Course::Improving;
    trend.course = isReal ? direction : Course::Stable;
}

/// Easy runs that became slower and easier look like a loss of pace at a given pulse, and like a gain in pulse at a
/// given pace. A true change shows alike from both sides: see mirrorsOf.
bool isContested(const Design& design, Course course, const FactorReader& reader, QDate last)
{
    if (course == Course::Stable || design.gauge != bestGaugeFor(design.metric)) {
        return false;
    }
    return std::ranges::any_of(mirrorsOf(design), [&](const Design& mirror) {
        MetricTrend seen{.metric = mirror.metric};
        fitTrend(seen, Predictor(mirror, reader, {}, last));
        return seen.course && (seen.changePercent > 0) != (course == Course::Declining);
    });
}

} // namespace

MetricTrend trendOf(const Logbook& logbook, Sport sport, Metric metric, DateRange period)
{
    const std::vector<Observation> observations = observe(logbook, period, sport, metric);
    MetricTrend trend{.sport = sport,
                      .metric = metric,
                      .basis = basisOf(observations),
                      .isByWeek = period.first.daysTo(period.last) <= longestByWeekDays};
    trend.means = meansOf(observations, trend.isByWeek);
    if (const auto design = designFor(observations, metric, true)) {
        const QDate last = observations.back().day;
        const FactorReader reader(logbook, {last, last});
        const Predictor predictor(*design, reader, {}, last);
        trend.basis = basisOf(predictor);
        fitTrend(trend, predictor);
        trend.isContested = trend.course && isContested(*design, *trend.course, reader, last);
        trend.course = trend.isContested ? Course::Stable : trend.course;
    }
    return trend;
}

std::vector<MetricTrend> improvementsIn(const Logbook& logbook, DateRange period)
{
    constexpr std::array<std::pair<Sport, Metric>, 6> subjects{{{Sport::Running, Metric::Pace},
                                                                {Sport::Running, Metric::Drift},
                                                                {Sport::Running, Metric::CadenceStability},
                                                                {Sport::Cycling, Metric::Power},
                                                                {Sport::Cycling, Metric::Drift},
                                                                {Sport::Swimming, Metric::Pace}}};
    std::vector<MetricTrend> improvements;
    for (const auto& [sport, metric] : subjects) {
        if (MetricTrend trend = trendOf(logbook, sport, metric, period); trend.course == Course::Improving) {
            improvements.push_back(std::move(trend));
        }
    }
    return improvements;
}

} // namespace debrief::why
