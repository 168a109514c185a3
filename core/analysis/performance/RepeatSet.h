#pragma once

#include "analysis/classification/Parts.h"
#include "domain/Thresholds.h"

namespace debrief {

/// The repeats of one length that make up most of a session or, in a ladder or a fartlek, all of its repeats.
struct RepeatSet {
    int count = 0;
    double meanDurationS = 0;
    double workOutput = 0; ///< Graded speed in m/s, or watts for a ride.
    /// Speed in m/s, or watts for a ride. Absent for sprints of no known distance, which a GPS cannot time.
    std::optional<double> rate;
    ValueRange rates;
    std::optional<double> heartRateBpm;
    int otherCount = 0; ///< Repeats of other lengths beside the set.
    bool isOfOneLength = false;
    bool isUphill = false;
    std::optional<double> distanceM; ///< The round distance of each, where the lap button or the timer measured them.
    ValueRange durationS;
    double usualDurationS = 0;

    /// The last one's rate over the first's, less 1. Only in a set of one length that has a rate.
    std::optional<double> lastOverFirstShare;
    double lastLessFirstS = 0;
    std::optional<double> usualRecoveryS;
};

/// Absent where the parts hold no repeats.
[[nodiscard]] std::optional<RepeatSet> mainSetOf(const std::vector<WorkoutPart>& parts, Sport sport);

} // namespace debrief
