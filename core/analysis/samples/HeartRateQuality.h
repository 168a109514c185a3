#pragma once

#include "analysis/samples/Timeline.h"
#include "domain/Figures.h"

namespace debrief {

/// Seconds at each whole heart rate that a heart can have. Dropouts are in no bin.
[[nodiscard]] HeartRateHistogram histogramOf(const Timeline& timeline);

[[nodiscard]] double coveredSeconds(const HeartRateHistogram& histogram);

/// Whether a wrist sensor counted steps for minutes on end. Many runners' true pulse is near their cadence, so the
/// sign is a leap onto the cadence, or off it, at an even pace.
[[nodiscard]] bool heartRateFollowsCadence(const Timeline& timeline);

} // namespace debrief
