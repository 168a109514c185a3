#include "analysis/performance/EverydayFitness.h"

#include "analysis/statistics/Statistics.h"

namespace debrief {

EverydayFitness everydayFitnessOn(const Logbook& logbook, QDate day, const WeatherTolerance& tolerance)
{
    constexpr int windowDays = 42;
    constexpr std::size_t fewestSteadyRuns = 5;
    // Not the athlete's own, as a new setting must not pass for new fitness.
    constexpr double restBpm = 55;
    constexpr double lowestRunningBpm = 100;
    std::vector<Weighted> speeds;
    std::vector<Weighted> perBeat;
    for (const Entry& entry : logbook.entriesIn(daysEnding(day, windowDays))) {
        const auto& run = entry.ownEasy;
        if (!run || entry.isTooFastToBeRun || entry.workout.edits.wasIll ||
            entry.summary().surface == Surface::Indoor) {
            continue;
        }
        const double weight = std::min(run->runningS, secondsPerHour);
        const double coolMps = run->output * tolerance.costOf(entry).factor();
        speeds.push_back({coolMps, weight});
        if (run->heartRateBpm > lowestRunningBpm) {
            perBeat.push_back({coolMps / (*run->heartRateBpm - restBpm), weight});
        }
    }
    const auto middleOf = [](const std::vector<Weighted>& values) {
        return values.size() >= fewestSteadyRuns ? weightedQuantile(values, 0.5) : std::nullopt;
    };
    return {middleOf(speeds), middleOf(perBeat)};
}

FitnessChange changeBetween(const EverydayFitness& then, const EverydayFitness& now)
{
    // Much of the change is the season, a new sensor or a new habit, so races follow only a part of it.
    constexpr double followedShare = 0.4;
    constexpr double mostGain = 0.04;
    const bool isByPulse = then.speedPerBeat && now.speedPerBeat;
    if (!isByPulse && !(then.speedMps && now.speedMps)) {
        return {};
    }
    const double ratio = isByPulse ? *now.speedPerBeat / *then.speedPerBeat : *now.speedMps / *then.speedMps;
    return {std::clamp(followedShare * std::log(ratio), -mostGain, mostGain), isByPulse};
}

} // namespace debrief
