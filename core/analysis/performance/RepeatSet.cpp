#include "analysis/performance/RepeatSet.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief {
namespace {

template <typename Read>
std::vector<double> eachOf(const std::vector<WorkoutPart>& parts, Read read)
{
    std::vector<double> values;
    std::ranges::transform(parts, std::back_inserter(values),
                           [&](const WorkoutPart& part) { return std::invoke(read, part); });
    return values;
}

ValueRange rangeOf(const std::vector<double>& values)
{
    const auto [low, high] = std::ranges::minmax(values);
    return {low, high};
}

/// The repeats of about one duration that hold most time. A hard day can slow them by this much.
std::vector<WorkoutPart> largestSetOf(const std::vector<WorkoutPart>& repeats)
{
    constexpr double widestShare = 1.25;
    std::vector<double> durationsS = eachOf(repeats, &WorkoutPart::durationS);
    std::ranges::sort(durationsS);
    ValueRange best;
    double bestS = 0;
    double sumS = 0;
    for (std::size_t first = 0, last = 0; last < durationsS.size(); ++last) {
        for (sumS += durationsS[last]; durationsS[last] > widestShare * durationsS[first]; ++first) {
            sumS -= durationsS[first];
        }
        if (last > first && sumS > bestS) {
            bestS = sumS;
            best = {durationsS[first], durationsS[last]};
        }
    }
    std::vector<WorkoutPart> set = repeats;
    std::erase_if(set, [&](const WorkoutPart& repeat) { return !best.contains(repeat.durationS); });
    return set;
}

/// A set by the clock ends each repeat on the same round second, however far it went.
bool isByTheClock(const RepeatSet& set)
{
    constexpr double roundS = 15;
    constexpr double slackS = 1;
    return set.durationS.high - set.durationS.low <= 2 * slackS &&
           std::abs(std::remainder(set.usualDurationS, roundS)) <= slackS;
}

std::optional<double> roundDistanceM(const std::vector<WorkoutPart>& set)
{
    constexpr std::array usualM{100.0,  150.0,  200.0,  300.0,  400.0,  500.0,  600.0, 800.0,
                                1000.0, 1200.0, 1500.0, 1600.0, 2000.0, 3000.0, 5000.0};
    // What a GPS adds or loses on a track, in the middle of a set and in a single repeat.
    constexpr double usualTolerance = 0.06;
    constexpr double widestTolerance = 0.12;
    const std::vector<double> distancesM = eachOf(set, &WorkoutPart::distanceM);
    const double middleM = *median(distancesM);
    const double roundM = std::ranges::min(usualM, {}, [&](double metres) { return std::abs(middleM / metres - 1); });
    const auto fits = [&](double metres) { return std::abs(metres / roundM - 1) <= widestTolerance; };
    return std::ranges::all_of(set, &WorkoutPart::isMarked) && std::ranges::all_of(distancesM, fits) &&
                   std::abs(middleM / roundM - 1) <= usualTolerance
               ? std::optional(roundM)
               : std::nullopt;
}

void addRates(RepeatSet& set, const std::vector<WorkoutPart>& repeats, bool isRun)
{
    constexpr double briefestTimedS = 30;
    RunningMean output;
    RunningMean pulse;
    RunningMean rate;
    std::vector<double> rates;
    for (const WorkoutPart& repeat : repeats) {
        output.add(repeat.output, repeat.durationS);
        pulse.add(repeat.heartRateBpm, repeat.durationS);
        if (!isRun || set.distanceM || repeat.durationS >= briefestTimedS ||
            (set.isOfOneLength && set.usualDurationS >= briefestTimedS)) {
            rates.push_back(isRun ? set.distanceM.value_or(repeat.distanceM) / repeat.durationS : repeat.output);
            rate.add(rates.back(), repeat.durationS);
        }
    }
    set.meanDurationS = output.weight() / set.count;
    set.workOutput = *output.value();
    set.heartRateBpm = pulse.value();
    if (2 * rate.weight() <= output.weight()) {
        return;
    }
    set.rate = rate.value();
    set.rates = rangeOf(rates);
    if (set.isOfOneLength && rates.size() == repeats.size()) {
        set.lastOverFirstShare = rates.back() / rates.front() - 1;
        set.lastLessFirstS = repeats.back().durationS - repeats.front().durationS;
    }
}

} // namespace

std::optional<RepeatSet> mainSetOf(const std::vector<WorkoutPart>& parts, Sport sport)
{
    constexpr double leastUphillFactor = 1.12;
    const std::vector<WorkoutPart> all = partsOfKind(parts, PartKind::Repeat);
    if (all.empty()) {
        return std::nullopt;
    }
    const std::vector<WorkoutPart> alike = largestSetOf(all);
    // Half of the repeats and of the time; or, after one long block, most of the repeats and a third of the time.
    const bool isOfOneLength = (2 * alike.size() >= all.size() && 2 * totalS(alike) > totalS(all)) ||
                               (4 * alike.size() >= 3 * all.size() && 3 * totalS(alike) > totalS(all));
    const std::vector<WorkoutPart>& repeats = isOfOneLength ? alike : all;
    const std::vector<double> durationsS = eachOf(repeats, &WorkoutPart::durationS);
    RepeatSet set{.count = static_cast<int>(repeats.size()),
                  .otherCount = static_cast<int>(all.size() - repeats.size()),
                  .isOfOneLength = isOfOneLength,
                  .durationS = rangeOf(durationsS),
                  .usualDurationS = *median(durationsS),
                  .usualRecoveryS = median(eachOf(partsOfKind(parts, PartKind::Recovery), &WorkoutPart::durationS))};
    const bool isRun = sport == Sport::Running;
    set.isUphill = isRun && std::ranges::all_of(repeats, [](const WorkoutPart& repeat) {
                       return repeat.output >= leastUphillFactor * repeat.speedMps();
                   });
    set.distanceM = isRun && isOfOneLength && !isByTheClock(set) ? roundDistanceM(repeats) : std::nullopt;
    addRates(set, repeats, isRun);
    return set;
}

} // namespace debrief
