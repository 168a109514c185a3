#include "analysis/RepeatFinder.h"

#include "analysis/Statistics.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr std::size_t fewestRepeats = 3;
constexpr double leastWorkS = 240; // Strides at the end of an easy run stay below this.

/// Seconds of the timeline, from `begin` up to `end`.
struct Bout {
    std::size_t begin = 0;
    std::size_t end = 0;
    LapRole role = LapRole::Active;
    double output = 0;

    [[nodiscard]] double durationS() const { return static_cast<double>(end - begin); }
};

/// Power swings far more than running speed does, so a ride must show more before it counts.
struct RepeatRules {
    double leastContrast;
    double shortestBoutS;
    double leastRegularShare;
};

constexpr RepeatRules runRules{.leastContrast = 1.18, .shortestBoutS = 35, .leastRegularShare = 0.7};
constexpr RepeatRules rideRules{.leastContrast = 1.35, .shortestBoutS = 55, .leastRegularShare = 0.8};

/// Laps, with those that auto-lap cut joined again.
std::vector<Bout> stepsOf(const std::vector<Lap>& laps, const Timeline& timeline, const Channel& output)
{
    const auto indexAt = [&](double elapsedS) {
        return static_cast<std::size_t>(std::ranges::lower_bound(timeline.elapsedS, elapsedS) -
                                        timeline.elapsedS.begin());
    };
    std::vector<Bout> steps;
    bool continues = false;
    for (const Lap& lap : laps) {
        const std::size_t reached = steps.empty() ? 0 : steps.back().end;
        const std::size_t end = std::max(reached, indexAt(lap.startS + lap.elapsedS));
        if (continues && steps.back().role == lap.role) {
            steps.back().end = end;
        } else {
            steps.push_back({std::clamp(indexAt(lap.startS), reached, end), end, lap.role});
        }
        continues = lap.isAutomatic;
    }
    for (Bout& step : steps) {
        step.output = meanOver(output, step.begin, step.end).value_or(0);
    }
    return steps;
}

std::vector<Bout> workInSteps(const std::vector<Bout>& steps, const RepeatRules& rules)
{
    const auto beats = [&](std::size_t step, std::size_t other) {
        return steps[step].output > rules.leastContrast * steps[other].output;
    };
    const auto isNoSlowerThan = [&](std::size_t step, std::size_t other) {
        return steps[step].output >= steps[other].output;
    };
    std::vector<Bout> work;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        // The first repeat follows a warm-up and the last leads to a cool-down, so one clear side is enough.
        const bool isLast = i + 1 == steps.size();
        const bool standsOut =
            isLast ? beats(i, i - 1) && !work.empty() && steps[i].output > 0.93 * work.back().output
                   : (beats(i, i - 1) && isNoSlowerThan(i, i + 1)) || (beats(i, i + 1) && isNoSlowerThan(i, i - 1));
        if (steps[i].role == LapRole::Active && steps[i].durationS() >= 15 && standsOut) {
            work.push_back(steps[i]);
        }
    }
    return work;
}

std::vector<Bout> workInSamples(const Channel& output, std::size_t size, const RepeatRules& rules)
{
    constexpr std::size_t longestDipS = 12;

    const Channel smooth = smoothed(output, size, 7);
    std::vector<double> values;
    for (std::size_t i = 0; i < size; i += 5) {
        if (const auto value = smooth.at(i)) {
            values.push_back(*value);
        }
    }
    const double low = quantile(values, 0.3).value_or(0);
    const double high = quantile(values, 0.95).value_or(0);
    if (high <= rules.leastContrast * low) {
        return {};
    }
    const double cut = std::lerp(low, high, 0.6);

    std::vector<Bout> bouts;
    for (std::size_t i = 0; i < size; ++i) {
        if (smooth.at(i).value_or(0) < cut) {
            continue;
        }
        if (bouts.empty() || i - bouts.back().end > longestDipS) {
            bouts.push_back({.begin = i});
        }
        bouts.back().end = i + 1;
    }
    std::erase_if(bouts, [&](const Bout& bout) { return bout.durationS() < rules.shortestBoutS; });

    // Hills, wind and traffic make surges too, but not of one length.
    std::vector<double> durationsS;
    for (Bout& bout : bouts) {
        bout.output = meanOver(output, bout.begin, bout.end).value_or(0);
        durationsS.push_back(bout.durationS());
    }
    const double usualS = median(durationsS).value_or(0);
    std::erase_if(bouts, [&](const Bout& bout) { return std::abs(bout.durationS() - usualS) > 0.2 * usualS; });
    const bool isRegular = static_cast<double>(bouts.size()) >= rules.leastRegularShare * durationsS.size();
    return isRegular ? bouts : std::vector<Bout>{};
}

std::optional<Repeats> summariseWork(const std::vector<Bout>& work, bool hasMarkedRests)
{
    RunningMean output;
    for (const Bout& bout : work) {
        output.add(bout.output, bout.durationS());
    }
    if (work.size() < (hasMarkedRests ? fewestRepeats - 1 : fewestRepeats) || output.weight() < leastWorkS) {
        return std::nullopt;
    }
    return Repeats{.count = static_cast<int>(work.size()),
                   .meanDurationS = output.weight() / static_cast<double>(work.size()),
                   .workOutput = *output.value(),
                   .isFromWorkoutSteps = hasMarkedRests};
}

} // namespace

std::optional<Repeats> findRepeats(const Activity& activity, const Timeline& timeline, const Channel& output)
{
    const RepeatRules& rules = activity.summary.sport == Sport::Running ? runRules : rideRules;
    const bool hasMarkedRests = std::ranges::count(activity.laps, LapRole::Rest, &Lap::role) > 0;
    if (auto repeats = summariseWork(workInSteps(stepsOf(activity.laps, timeline, output), rules), hasMarkedRests)) {
        return repeats;
    }
    return summariseWork(workInSamples(output, timeline.size(), rules), false);
}

} // namespace debrief
