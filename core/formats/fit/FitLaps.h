#pragma once

#include "formats/fit/FitLegs.h"

namespace debrief::formats::fit {

/// The leg's laps, in order and within the times of its summary.
[[nodiscard]] std::vector<Lap> lapsOf(const Log& log, const Leg& leg, const ActivitySummary& summary);

/// The stretches between a stop of the timer and its next start, within the leg's first `elapsedS`.
/// The log's timer events are in order.
[[nodiscard]] std::vector<Pause> pausesOf(const Log& log, const Leg& leg, double elapsedS);

/// The time of the pool lengths that were swum.
[[nodiscard]] std::optional<double> swimTimeOf(const Log& log, const Leg& leg);

} // namespace debrief::formats::fit
