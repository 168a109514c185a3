#pragma once

#include "analysis/gait/Fade.h"

namespace debrief {

/// The means of one part of a run, as they were measured.
struct GaitOfPart {
    double speedMps = 0;
    ByGaitMetric<std::optional<double>> metrics;
};

/// A run that set out at its pace and ended clearly slower. At equal pace its gait may look unchanged, since the
/// slowing is itself what gave way.
struct LateSlowing {
    GaitOfPart early;
    GaitOfPart late;
    bool isFade = false; ///< False where the heart rate came down with the pace: the runner eased off.
};

/// Nothing for a session with a cool-down, or where hills account for it. `heartRateBpm` is by second, and may be
/// empty.
[[nodiscard]] std::optional<LateSlowing> lateSlowingOf(const Timeline& timeline, const FittedGait& gait,
                                                       const Channel& heartRateBpm);

} // namespace debrief
