#pragma once

#include "domain/Activity.h"

namespace debrief {

/// An activity second by second of timer time: sparse samples are filled in, pauses are left out.
/// So a plain mean over it is weighted by time, and `elapsedS` jumps where the timer stood still.
struct Timeline : Samples {
    Channel grade;          ///< Rise over run, from smoothed altitude. Absent indoors.
    Channel gradedSpeedMps; ///< Runs only.
};

[[nodiscard]] Timeline makeTimeline(const Activity& activity);

/// The mean of the readings within `halfWindow` places of each. A missing reading stays missing.
[[nodiscard]] Channel smoothed(const Channel& channel, std::size_t size, std::size_t halfWindow);

/// The mean of the readings from index `begin` up to, but without, `end`.
[[nodiscard]] std::optional<double> meanOver(const Channel& channel, std::size_t begin, std::size_t end);

/// The highest mean over `window` places in a row, nine in ten of which have a reading.
[[nodiscard]] std::optional<double> bestMean(const Channel& channel, std::size_t size, std::size_t window);

} // namespace debrief
