#pragma once

#include "domain/Activity.h"
#include "domain/Gait.h"
#include "domain/Lengths.h"
#include "domain/Segment.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace debrief {

/// Durations for which a workout's best effort is kept.
inline constexpr std::array<int, 5> bestEffortDurationsS{60, 300, 600, 1200, 3600};
inline constexpr int twentyMinutesS = 1200;

/// Distances for which a run's fastest time is kept.
inline constexpr std::array<double, 4> recordDistancesM{5000, 10'000, halfMarathonM, marathonM};

/// A stretch without a stop: the best of its duration, or the fastest of its distance, in one workout.
struct BestEffort {
    double startS = 0; ///< From the activity's start, pauses included.
    double durationS = 0;
    double distanceM = 0;
    double output = 0; ///< Watts for a ride. For a run, its speed in m/s, less what a descent gave.
    std::optional<double> heartRateBpm;

    bool operator==(const BestEffort&) const = default;
};

/// One whole kilometre of a run.
struct Split {
    float endS = 0;        ///< From the activity's start, pauses included.
    float gradeFactor = 1; ///< Its energy, as a multiple of a flat kilometre's.

    bool operator==(const Split&) const = default;
};

/// The best output that a workout held for one duration of the pace-duration or power-duration curve.
struct CurvePoint {
    float durationS = 0;
    float output = 0; ///< As a BestEffort's.
};

struct HeartRateHistogram {
    int lowestBpm = 0;
    std::vector<std::uint32_t> seconds; ///< At lowestBpm, lowestBpm + 1, and so on.
};

/// What is worked out from a recording's samples. Free of thresholds, so a new threshold costs no decoding.
struct Figures {
    std::optional<double> normalizedPowerW;
    std::optional<double> swimTimeS;
    std::vector<Segment> segments;       ///< Runs, and rides with power.
    std::vector<BestEffort> bestEfforts; ///< For those of bestEffortDurationsS that it lasted.
    std::vector<BestEffort> fastestRuns; ///< For those of recordDistancesM that it covered.
    std::vector<Split> splits;
    HeartRateHistogram heartRate;
    std::optional<double> peakHeartRateBpm;         ///< Best 30 seconds.
    std::optional<double> twentyMinuteHeartRateBpm; ///< Best 20 minutes.
    bool heartRateFollowsCadence = false;
    std::optional<double> heartRateDriftPercent;
    std::optional<double> cadenceStabilityPercent;
    std::optional<double> avgGroundContactMs;
    std::optional<GaitFigures> gait;
    DeviceThresholds deviceThresholds;
    bool isMotorAssisted = false;
    Repairs repairs;
    SelfRating rating;
    std::vector<CurvePoint> curve;      ///< Runs, and rides with power.
    std::vector<RoutePoint> routeShape; ///< A few points of the route, enough to know it again. Never for a tool.
};

} // namespace debrief
