#pragma once

#include "analysis/why/Observations.h"

namespace debrief::why {

/// What was different about a workout, rather than about the athlete's recovery.
enum class Condition { Effort, Hills, Heat, Duration, Surface, Fitness };

constexpr auto keysOf(Condition /*tag*/)
{
    return std::array{"effort", "hills", "heat", "duration", "surface", "fitness_trend"};
}

/// What tells how hard the athlete went.
enum class EffortGauge {
    HeartRate, ///< For pace and power.
    Output,    ///< For heart rate, its drift and cadence.
    Kind,      ///< For efficiency, which holds both of those, and where the sensor is missing.
};

constexpr auto keysOf(EffortGauge /*tag*/)
{
    return std::array{"heart_rate", "output", "workout_kind"};
}

[[nodiscard]] EffortGauge bestGaugeFor(Metric metric);
[[nodiscard]] bool hasGauge(const Observation& observation, EffortGauge gauge);

/// One column of the predictor. A condition can take several.
struct Term {
    Condition condition = Condition::Effort;
    std::function<std::optional<double>(const Observation&)> read;
};

/// The terms for these workouts, the most needed first.
[[nodiscard]] std::vector<Term> termsFor(std::span<const Observation> observations, EffortGauge gauge);

/// Workouts of one setting scatter alike: each surface is one.
[[nodiscard]] int settingOf(const Observation& observation);

/// A condition as one number for people: beats, output, metres a kilometre, degrees or seconds.
[[nodiscard]] std::optional<double> measureOf(Condition condition, EffortGauge gauge, const Observation& observation);

} // namespace debrief::why
