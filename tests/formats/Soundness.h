#pragma once

#include "domain/Figures.h"
#include "domain/Time.h"
#include "domain/Wellness.h"
#include "formats/Limits.h"

#include <algorithm>
#include <string>

namespace debrief::test {

// Each brokenPromise gives the first promise of the model that a value breaks, or nothing.

inline std::string firstBroken(std::initializer_list<std::pair<const char*, bool>> promises)
{
    const auto broken = std::ranges::find(promises, false, &std::pair<const char*, bool>::second);
    return broken == promises.end() ? "" : broken->first;
}

inline bool areAmounts(std::initializer_list<std::optional<double>> values)
{
    return std::ranges::all_of(values, [](auto value) { return !value || (std::isfinite(*value) && *value >= 0); });
}

inline std::string brokenPromise(const ActivitySummary& summary)
{
    const QDate day = localTime(summary.startUnixS, summary.utcOffsetS.value_or(0)).date();
    return firstBroken({
        {"a start on the calendar", day.year() >= 1900 && day <= latestDay()},
        {"a zone on earth", std::abs(summary.utcOffsetS.value_or(0)) <= 14 * secondsPerHour},
        {"a timer within the clock", summary.timerS > 0 && summary.timerS <= summary.elapsedS},
        {"a length within the limit", summary.elapsedS <= maxActivityS},
        {"a distance within reach", summary.distanceM <= 1000 + 2 * maxSpeedMps * summary.elapsedS},
        {"a human pulse", summary.avgHeartRateBpm <= 250.001 && summary.avgHeartRateBpm != 0},
        {"totals that are amounts", areAmounts({summary.distanceM, summary.ascentM, summary.avgHeartRateBpm,
                                                summary.avgPowerW, summary.avgCadencePerMin})},
        {"a name that is text", summary.name.isValidUtf16() && !summary.name.contains(u'\n')},
    });
}

inline std::string brokenPromise(const Activity& activity)
{
    const ActivitySummary& summary = activity.summary;
    const std::vector<double>& timesS = activity.samples.elapsedS;
    constexpr std::int64_t year1998UnixS = 883'612'800;
    double reachedS = 0;
    const auto followsOn = [&](const Pause& pause) {
        return std::exchange(reachedS, pause.endS) <= pause.startS && pause.startS < pause.endS &&
               pause.endS <= summary.elapsedS;
    };
    const auto isInside = [&](const Lap& lap) {
        return lap.startS >= 0 && lap.timerS <= lap.elapsedS && lap.startS + lap.elapsedS <= summary.elapsedS + 2.001;
    };
    const std::string ofSummary = brokenPromise(summary);
    return firstBroken({
        {ofSummary.c_str(), ofSummary.empty()},
        {"a start in our time", summary.startUnixS >= year1998UnixS && summary.startUnixS < latestDateUnixS},
        {"rising times", std::ranges::adjacent_find(timesS, std::greater_equal()) == timesS.end()},
        {"samples inside", timesS.empty() || (timesS.front() >= 0 && timesS.back() <= summary.elapsedS)},
        {"pauses in order", std::ranges::all_of(activity.pauses, followsOn)},
        {"laps inside", std::ranges::all_of(activity.laps, isInside)},
    });
}

inline std::string brokenPromise(const Figures& figures)
{
    const auto isLevel = [](const std::optional<GaitLevel>& level) {
        const LateChange change = level.value_or(GaitLevel{}).lateChange.value_or(LateChange{});
        return std::isfinite(level.value_or(GaitLevel{}).value + change.percent + change.errorPercent);
    };
    return firstBroken({
        {"figures that are amounts", areAmounts({figures.normalizedPowerW, figures.swimTimeS, figures.peakHeartRateBpm,
                                                 figures.twentyMinuteHeartRateBpm, figures.avgGroundContactMs})},
        {"best efforts that are amounts", std::ranges::all_of(figures.bestEfforts,
                                                              [](const BestEffort& best) {
                                                                  return areAmounts({best.output, best.durationS});
                                                              })},
        {"segments that are amounts",
         std::ranges::all_of(figures.segments,
                             [](const Segment& each) {
                                 return each.durationS > 0 && areAmounts({each.output, each.distanceM});
                             })},
        {"finite shares",
         std::isfinite(figures.heartRateDriftPercent.value_or(0) + figures.cadenceStabilityPercent.value_or(0))},
        {"a histogram that can be stored", figures.heartRate.seconds.size() <= 255},
        {"finite gait", !figures.gait || std::ranges::all_of(figures.gait->levels.values, isLevel)},
    });
}

inline std::string brokenPromise(const WellnessDay& day)
{
    const auto isPlausible = [&](WellnessField field) {
        return !day[field] || plausibleRange(field).contains(*day[field]);
    };
    const auto& night = day.hypnogram;
    return firstBroken({
        {"a day in our time", day.day.year() >= 1900 && day.day <= latestDay()},
        {"a day with a value", !day.isEmpty()},
        {"plausible values", std::ranges::all_of(allOf<WellnessField>(), isPlausible)},
        {"stages with a start", !night || (night->start.isValid() && !night->stages.empty())},
    });
}

} // namespace debrief::test
