#pragma once

#include "analysis/samples/Odometer.h"
#include "domain/Figures.h"

namespace debrief {

// An effort is continuous by the clock on the wall: repeats with the timer stopped between them are not one.

/// For each of bestEffortDurationsS that the run or ride lasted without a pause.
[[nodiscard]] std::vector<BestEffort> findBestEfforts(const Timeline& timeline, const Odometer& odometer, Sport sport);

/// Those best efforts, and others from five seconds (for a run, a minute) to four hours, shortest first.
[[nodiscard]] std::vector<CurvePoint> findCurve(const Timeline& timeline, const Odometer& odometer, Sport sport,
                                                const std::vector<BestEffort>& bestEfforts);

/// For each of recordDistancesM that the run covered. Stops count in its time.
[[nodiscard]] std::vector<BestEffort> findFastestRuns(const Timeline& timeline, const Odometer& odometer);

[[nodiscard]] std::vector<Split> findSplits(const Timeline& timeline, const Odometer& odometer);

} // namespace debrief
