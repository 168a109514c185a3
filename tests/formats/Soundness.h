#pragma once

#include "formats/Limits.h"
#include "model/Activity.h"

#include <algorithm>
#include <string>

namespace debrief::test {

/// The first promise of the model that an activity breaks, or nothing.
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
    const std::vector<std::pair<const char*, bool>> promises{
        {"a start in our time", summary.startUnixS > year1998UnixS && summary.startUnixS < latestDateUnixS},
        {"a timer within the clock", summary.timerS > 0 && summary.timerS <= summary.elapsedS},
        {"a length within the limit", summary.elapsedS <= maxActivityS},
        {"a distance within reach", summary.distanceM <= 1000 + 2 * maxSpeedMps * summary.elapsedS},
        {"a human pulse", summary.avgHeartRateBpm <= 250 && summary.avgHeartRateBpm != 0},
        {"rising times", std::ranges::adjacent_find(timesS, std::greater_equal()) == timesS.end()},
        {"samples inside", timesS.empty() || (timesS.front() >= 0 && timesS.back() <= summary.elapsedS)},
        {"pauses in order", std::ranges::all_of(activity.pauses, followsOn)},
        {"laps inside", std::ranges::all_of(activity.laps, isInside)},
    };
    const auto broken = std::ranges::find(promises, false, &std::pair<const char*, bool>::second);
    return broken == promises.end() ? "" : broken->first;
}

} // namespace debrief::test
