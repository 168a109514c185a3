#pragma once

#include "model/Activity.h"
#include "model/RunningForm.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace debrief {

/// Durations for which a workout's best mean output is kept.
inline constexpr std::array<int, 5> bestEffortDurationsS{60, 300, 600, 1200, 3600};
inline constexpr std::size_t bestTwentyMinutes = 3;

/// Alternating work and recovery. Output is graded speed in m/s for a run, and watts for a ride.
struct Repeats {
    int count = 0;
    double meanDurationS = 0;
    double workOutput = 0;
    bool isFromWorkoutSteps = false; ///< The device marked the rests, so they were meant.
};

struct HeartRateHistogram {
    int lowestBpm = 0;
    std::vector<std::uint32_t> seconds; ///< At lowestBpm, lowestBpm + 1, and so on.
};

/// What is worked out from a recording's samples. Free of thresholds, so a new threshold costs no decoding.
struct Figures {
    std::optional<double> gradedSpeedMps; ///< Runs: the speed on the flat for the same energy.
    std::optional<double> normalizedPowerW;
    std::optional<double> swimTimeS;
    std::array<std::optional<double>, bestEffortDurationsS.size()> bestOutput; ///< Output as in Repeats.
    std::optional<Repeats> repeats;
    HeartRateHistogram heartRate;
    std::optional<double> peakHeartRateBpm;         ///< Best 30 seconds.
    std::optional<double> twentyMinuteHeartRateBpm; ///< Best 20 minutes.
    bool heartRateFollowsCadence = false;
    std::optional<double> heartRateDriftPercent;
    std::optional<double> cadenceStabilityPercent;
    std::optional<double> avgGroundContactMs;
    std::optional<FormFigures> form;
    DeviceThresholds deviceThresholds;
};

} // namespace debrief
