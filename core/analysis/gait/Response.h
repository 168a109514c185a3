#pragma once

#include "analysis/gait/Blocks.h"

namespace debrief {

inline constexpr std::size_t fewestGaitBlocks = 3 * blocksPerMinute;

/// The pace and grade of each block, as the responses see them.
struct GaitConditions {
    double usualSpeedMps = 0; ///< The median.
    Channel faster;           ///< The logarithm of speed over the usual.
    Channel grade;            ///< No steeper than can be run, so a barometer's jump is no cliff.
};

/// There must be some running.
[[nodiscard]] GaitConditions conditionsOf(const RunningBlocks& blocks);

/// What one metric does in one run as pace and grade change. All but `usual` are differences of logarithms.
struct GaitResponse {
    double usual = 0; ///< Early in the run, on the flat, at the usual speed.
    double perSpeed = 0;
    double perUphill = 0;
    double perDownhill = 0;
    Channel departure; ///< From the usual, for each block.
    Channel residual;  ///< What is left of that after pace and grade.

    [[nodiscard]] double ofGrade(double grade) const
    {
        const double uphill = (grade + std::abs(grade)) / 2; // On level ground, a test of its sign is a coin toss.
        return uphill * perUphill + (grade - uphill) * perDownhill;
    }
};

/// Nothing if the metric has under three minutes of running, or was not measured early in the run.
[[nodiscard]] std::optional<GaitResponse> fitResponse(const RunningBlocks& blocks, const GaitConditions& conditions,
                                                      GaitMetric metric);

/// How far off a response may be, so far from the usual pace and the flat. A runner's gait is no straight line.
[[nodiscard]] double doubtOf(GaitMetric metric, double faster, double grade);

} // namespace debrief
