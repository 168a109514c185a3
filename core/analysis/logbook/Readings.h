#pragma once

#include "domain/Thresholds.h"
#include "domain/Workout.h"

namespace debrief {

inline constexpr ValueRange possibleHeartRateBpm{30, 230};

/// The share of a workout that a sensor must cover before its mean stands for the whole.
inline constexpr double leastCoverage = 0.5;

// A workout's values as far as they can be believed. Each is absent where the sensor was, or where it cannot be right.

/// The device's totals, less what was set aside: a drive home, or a leap of the GPS.
[[nodiscard]] double countedTimerS(const Workout& workout);
[[nodiscard]] std::optional<double> countedDistanceM(const Workout& workout);

/// The counted time, less a run's standing about.
[[nodiscard]] double activeS(const Workout& workout);

/// Runs and rides over timer time, swims over the time spent swimming.
[[nodiscard]] std::optional<double> trustedSpeedMps(const Workout& workout);

/// A run's speed while running, stops and walking left out. For other sports, the same as trustedSpeedMps.
[[nodiscard]] std::optional<double> movingSpeedMps(const Workout& workout);

/// Absent if the athlete discarded it, or if the sensor covered too little of the workout.
[[nodiscard]] std::optional<double> trustedHeartRateBpm(const Workout& workout);

/// The same, with a run's stops and walking left out.
[[nodiscard]] std::optional<double> movingHeartRateBpm(const Workout& workout);

/// The air's as the athlete typed it, else the weather's, else what the device read.
[[nodiscard]] std::optional<double> temperatureC(const Workout& workout);

/// What a sport's effort is measured in: graded speed while running, normalized power for a ride, speed for a swim.
[[nodiscard]] std::optional<double> trustedOutput(const Workout& workout);

/// The threshold that a sport's output is held against, if it has one.
[[nodiscard]] std::optional<ThresholdKind> outputThresholdKind(Sport sport);

/// Turns a threshold's value into output, and output into a threshold's value: a pace is the inverse of a speed.
[[nodiscard]] double convertThresholdOutput(ThresholdKind kind, double value);

[[nodiscard]] std::optional<Threshold> thresholdOutput(Sport sport, const Thresholds& thresholds);

} // namespace debrief
