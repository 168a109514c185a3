#include "analysis/gait/GaitHistory.h"

#include "analysis/gait/Fade.h"
#include "analysis/gait/Metrics.h"
#include "analysis/performance/Trends.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr int gaitMedianDays = 42;
/// A run at a pace farther than this from the usual is another gait, not the same one scaled.
constexpr double farthestSpeedShare = 0.15;

using Runs = std::vector<const Entry*>;

const GaitFigures& gaitOf(const Entry* run)
{
    return *run->figures().gait;
}

/// A treadmill's pace and a trail's footing are not the road's, so levels come from the surface that has most runs.
Runs onCommonestSurface(Runs runs)
{
    const auto surfaceOf = [](const Entry* run) {
        return run->summary().surface == Surface::Track ? Surface::Road : run->summary().surface;
    };
    const Surface commonest = std::ranges::max(
        allOf<Surface>(), {}, [&](Surface surface) { return std::ranges::count(runs, surface, surfaceOf); });
    std::erase_if(runs, [&](const Entry* run) { return surfaceOf(run) != commonest; });
    return runs;
}

/// How the metric follows speed from one run to the next. Months of slow change cancel out between neighbours.
double slopeBetweenRuns(const Runs& runs, GaitMetric metric)
{
    // Runners at large count as much as three pairs of runs that are 10% apart.
    double spread = 3 * 0.1 * 0.1;
    double together = spread * traitsOf(metric).perSpeed;
    for (std::size_t i = 1; i < runs.size(); ++i) {
        const GaitFigures& before = gaitOf(runs[i - 1]);
        const GaitFigures& after = gaitOf(runs[i]);
        const double faster = std::log(after.speedMps / before.speedMps);
        spread += faster * faster;
        together += faster * std::log(after.levels[metric]->value / before.levels[metric]->value);
    }
    return together / spread;
}

void addLevels(GaitHistory& history, Runs runs, GaitMetric metric)
{
    // One of the runs' own speeds, so that at least that run is near it.
    Runs bySpeed = runs;
    const auto middle = bySpeed.begin() + (std::ssize(bySpeed) - 1) / 2;
    std::ranges::nth_element(bySpeed, middle, {}, [](const Entry* run) { return gaitOf(run).speedMps; });
    history.speedMps = gaitOf(*middle).speedMps;
    std::erase_if(runs, [&](const Entry* run) {
        return std::abs(gaitOf(run).speedMps / history.speedMps - 1) > farthestSpeedShare;
    });

    const double slope = slopeBetweenRuns(runs, metric);
    std::vector<QDate> days;
    std::vector<double> values;
    for (const Entry* run : runs) {
        const GaitFigures& gait = gaitOf(run);
        days.push_back(run->day);
        values.push_back(gait.levels[metric]->value * std::pow(history.speedMps / gait.speedMps, slope));
        const auto older = std::ranges::lower_bound(days, daysEnding(run->day, gaitMedianDays).first) - days.begin();
        history.points.push_back(
            {run->workout.id, run->day, values.back(), *median({values.begin() + older, values.end()})});
    }
    history.changePercent = significantChangePercent(days, values, traitsOf(metric).leastScatter);
}

void addFades(GaitHistory& history, const Runs& runs, GaitMetric metric)
{
    for (const Entry* run : runs) {
        const auto& change = gaitOf(run).levels[metric]->lateChange;
        if (change && (isClearFade(metric, *change) || couldShowFade(metric, *change))) {
            history.fades.push_back({run->workout.id, run->day, change->percent, isClearFade(metric, *change)});
        }
    }
}

} // namespace

std::vector<GaitHistory> gaitHistories(const Logbook& logbook, GaitMetric metric, DateRange range)
{
    std::vector<std::pair<GaitSource, Runs>> groups;
    for (const Entry& entry : logbook.entriesIn(range) | std::views::reverse) {
        const auto& gait = entry.figures().gait;
        if (!gait || !gait->levels[metric]) {
            continue;
        }
        const GaitSource source{entry.summary().device, gait->sensor};
        const auto group = std::ranges::find(groups, source, &std::pair<GaitSource, Runs>::first);
        (group == groups.end() ? groups.emplace_back(source, Runs()) : *group).second.push_back(&entry);
    }
    std::vector<GaitHistory> histories;
    for (auto& [source, runs] : groups) {
        std::ranges::reverse(runs);
        GaitHistory& history = histories.emplace_back(GaitHistory{.source = source});
        addLevels(history, onCommonestSurface(runs), metric);
        addFades(history, runs, metric);
    }
    return histories;
}

} // namespace debrief
