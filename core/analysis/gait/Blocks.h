#pragma once

#include "analysis/samples/Timeline.h"
#include "domain/Gait.h"

namespace debrief {

inline constexpr std::size_t gaitBlockS = 5;
/// Each block is steadied over this many, itself in the middle.
inline constexpr std::size_t steadiedBlocks = 5;
inline constexpr std::size_t blocksPerMinute = 60 / gaitBlockS;

inline constexpr ByGaitMetric<Channel Samples::*> gaitChannels{
    {&Samples::groundContactMs, &Samples::verticalOscillationMm, &Samples::verticalRatioPercent,
     &Samples::cadencePerMin, &Samples::stepLengthM}};

[[nodiscard]] constexpr std::size_t middleSecondOf(std::size_t block)
{
    return block * gaitBlockS + gaitBlockS / 2;
}

/// Blocks from `begin` up to, but without, `end`.
struct BlockRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// A run in blocks of five seconds of timer time, rid of spikes. A block of standing or walking has no values.
struct RunningBlocks {
    std::size_t size = 0;
    Channel speedMps;
    Channel grade; ///< Wherever there is a speed. A run without altitude is taken as flat.
    ByGaitMetric<Channel> metrics;
    std::vector<std::size_t> running; ///< The blocks that have a speed.

    /// Where the runner was warm but not yet tired: the measure for the rest of the run.
    [[nodiscard]] BlockRange early() const;
    /// The last quarter of the running.
    [[nodiscard]] BlockRange late() const;
};

[[nodiscard]] RunningBlocks makeRunningBlocks(const Timeline& timeline);

/// The readings that a channel has in a range.
[[nodiscard]] std::vector<double> valuesIn(const Channel& channel, BlockRange range);

/// A standard deviation that the far-out values do not inflate. There must be a value.
[[nodiscard]] double robustScatter(std::vector<double> values);

} // namespace debrief
