#include "analysis/gait/Slowing.h"

#include "analysis/samples/Grade.h"
#include "analysis/statistics/Statistics.h"
#include "domain/Time.h"

#include <algorithm>

namespace debrief {
namespace {

/// About 25 seconds a kilometre at 5:00: more than wind or an even effort's drift takes, and plain to the runner.
constexpr double leastSlowingShare = 0.08;

GaitOfPart gaitOver(const RunningBlocks& blocks, BlockRange range)
{
    GaitOfPart part{.speedMps = meanOver(blocks.speedMps, range.begin, range.end).value_or(0)};
    for (const GaitMetric metric : allOf<GaitMetric>()) {
        part.metrics[metric] = meanOver(blocks.metrics[metric], range.begin, range.end);
    }
    return part;
}

/// Work that follows a warm-up, or that has rests in it, ends slowly by design.
bool isOneEffort(const Timeline& timeline, const RunningBlocks& blocks, const Channel& flatSpeedMps,
                 double openingSpeedMps)
{
    // Tempo is about 15% faster than a warm-up, and a tenth of a run is the least that makes it a session.
    constexpr double mostSpeedingUp = 1.15;
    constexpr double fastestShare = 0.9;
    // A city's crossings take less than the rest; the rests between repeats take more.
    constexpr double leastRunningShare = 2.0 / 3;
    // After a longer break, what follows is another run.
    constexpr double longestHaltS = 5 * secondsPerMinute;

    const auto elapsedSAt = [&](std::size_t block) { return timeline.elapsedS[block * gaitBlockS]; };
    const auto isBreak = [&](std::size_t one, std::size_t next) {
        return elapsedSAt(next) - elapsedSAt(one) > longestHaltS;
    };
    // Only up to the last quarter: in it, a long walk is part of the fade.
    const auto beforeLate = std::span(blocks.running).first(blocks.running.size() * 3 / 4 + 1);
    if (std::ranges::adjacent_find(beforeLate, isBreak) != beforeLate.end()) {
        return false;
    }

    const BlockRange before{blocks.running.front(), blocks.late().begin};
    // Neither a descent's speed nor the credit for a climb is speeding up.
    const Channel evenMps = Channel::generate(
        blocks.size, [&](std::size_t i) { return std::min(flatSpeedMps.raw(i), blocks.speedMps.raw(i)); });
    const std::vector<double> speedsMps = valuesIn(evenMps, before);
    const double elapsedS = elapsedSAt(before.end) - elapsedSAt(before.begin);
    return static_cast<double>(speedsMps.size() * gaitBlockS) >= leastRunningShare * elapsedS &&
           *quantile(speedsMps, fastestShare) <= mostSpeedingUp * openingSpeedMps;
}

} // namespace

std::optional<LateSlowing> lateSlowingOf(const Timeline& timeline, const FittedGait& gait, const Channel& heartRateBpm)
{
    // No warm-up is shorter.
    constexpr std::size_t openingBlocks = 8 * blocksPerMinute;

    const RunningBlocks& blocks = gait.blocks;
    if (blocks.running.size() < shortestFadeMinutes * blocksPerMinute) {
        return std::nullopt;
    }
    const Channel flatSpeedMps = Channel::generate(blocks.size, [&](std::size_t i) {
        const auto grade = gait.conditions.grade.at(i);
        return grade ? blocks.speedMps.raw(i) * gradeFactor(*grade) : Channel::missing;
    });
    // Medians, so that a few minutes of jogging at the very end are not taken for the last quarter.
    const auto flatSpeedIn = [&](BlockRange range) { return *median(valuesIn(flatSpeedMps, range)); };
    const double openingMps = flatSpeedIn({0, blocks.running.at(openingBlocks)});
    const double earlyMps = flatSpeedIn(blocks.early());
    const double lateMps = flatSpeedIn(blocks.late());

    LateSlowing slowing{gaitOver(blocks, blocks.early()), gaitOver(blocks, blocks.late())};
    const double share =
        1 - std::max(lateMps / std::min(openingMps, earlyMps), slowing.late.speedMps / slowing.early.speedMps);
    if (share < leastSlowingShare || !isOneEffort(timeline, blocks, flatSpeedMps, openingMps)) {
        return std::nullopt;
    }

    // Easing off lowers the pulse by about two thirds of the share that it lowers the speed.
    const auto pulseIn = [&](BlockRange range) {
        return meanOver(heartRateBpm, range.begin * gaitBlockS, range.end * gaitBlockS);
    };
    const auto earlyBpm = pulseIn(blocks.early());
    const auto lateBpm = pulseIn(blocks.late());
    slowing.isFade = !earlyBpm || !lateBpm || 1 - *lateBpm / *earlyBpm < share / 2;
    return slowing;
}

} // namespace debrief
