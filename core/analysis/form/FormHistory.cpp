#include "analysis/form/FormHistory.h"

#include "analysis/Statistics.h"
#include "analysis/Trends.h"
#include "analysis/form/Fade.h"
#include "analysis/form/Metrics.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr int formMedianDays = 42;
/// A run at a pace farther than this from the usual is another gait, not the same one scaled.
constexpr double farthestSpeedShare = 0.15;

using Runs = std::vector<const Entry*>;

const FormFigures& formOf(const Entry* run)
{
    return *run->figures().form;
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
double slopeBetweenRuns(const Runs& runs, FormMetric metric)
{
    // Runners at large count as much as three pairs of runs that are 10% apart.
    double spread = 3 * 0.1 * 0.1;
    double together = spread * traitsOf(metric).perSpeed;
    for (std::size_t i = 1; i < runs.size(); ++i) {
        const FormFigures& before = formOf(runs[i - 1]);
        const FormFigures& after = formOf(runs[i]);
        const double faster = std::log(after.speedMps / before.speedMps);
        spread += faster * faster;
        together += faster * std::log(after.levels[metric]->value / before.levels[metric]->value);
    }
    return together / spread;
}

void addLevels(FormHistory& history, Runs runs, FormMetric metric)
{
    // One of the runs' own speeds, so that at least that run is near it.
    Runs bySpeed = runs;
    const auto middle = bySpeed.begin() + (std::ssize(bySpeed) - 1) / 2;
    std::ranges::nth_element(bySpeed, middle, {}, [](const Entry* run) { return formOf(run).speedMps; });
    history.speedMps = formOf(*middle).speedMps;
    std::erase_if(runs, [&](const Entry* run) {
        return std::abs(formOf(run).speedMps / history.speedMps - 1) > farthestSpeedShare;
    });

    const double slope = slopeBetweenRuns(runs, metric);
    std::vector<QDate> days;
    std::vector<double> values;
    for (const Entry* run : runs) {
        const FormFigures& form = formOf(run);
        days.push_back(run->day);
        values.push_back(form.levels[metric]->value * std::pow(history.speedMps / form.speedMps, slope));
        const auto older = std::ranges::lower_bound(days, daysEnding(run->day, formMedianDays).first) - days.begin();
        history.points.push_back(
            {run->workout.id, run->day, values.back(), *median({values.begin() + older, values.end()})});
    }
    history.changePercent = significantChangePercent(days, values, traitsOf(metric).leastScatter);
}

void addFades(FormHistory& history, const Runs& runs, FormMetric metric)
{
    for (const Entry* run : runs) {
        const auto& change = formOf(run).levels[metric]->lateChange;
        if (change && (isClearFade(metric, *change) || couldShowFade(metric, *change))) {
            history.fades.push_back({run->workout.id, run->day, change->percent, isClearFade(metric, *change)});
        }
    }
}

} // namespace

std::vector<FormHistory> formHistories(const Logbook& logbook, FormMetric metric, DateRange range)
{
    std::vector<std::pair<FormSource, Runs>> groups;
    for (const Entry& entry : logbook.entriesIn(range) | std::views::reverse) {
        const auto& form = entry.figures().form;
        if (!form || !form->levels[metric]) {
            continue;
        }
        const FormSource source{entry.summary().device, form->sensor};
        const auto group = std::ranges::find(groups, source, &std::pair<FormSource, Runs>::first);
        (group == groups.end() ? groups.emplace_back(source, Runs()) : *group).second.push_back(&entry);
    }
    std::vector<FormHistory> histories;
    for (auto& [source, runs] : groups) {
        std::ranges::reverse(runs);
        FormHistory& history = histories.emplace_back(FormHistory{.source = source});
        addLevels(history, onCommonestSurface(runs), metric);
        addFades(history, runs, metric);
    }
    return histories;
}

} // namespace debrief
