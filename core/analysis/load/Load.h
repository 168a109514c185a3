#pragma once

#include "domain/Profile.h"
#include "domain/Workout.h"

namespace debrief {

enum class LoadMethod { Power, Pace, HeartRate, Duration, Manual, TrainingEffect, Effort };

constexpr auto describe(LoadMethod /*tag*/)
{
    using enum LoadMethod;
    return std::to_array<EnumRow<LoadMethod>>({
        {Power, "power"},
        {Pace, "pace"},
        {HeartRate, "heart_rate"},
        {Duration, "duration"},
        {Manual, "manual"},
        {TrainingEffect, "training_effect"},
        {Effort, "effort"},
    });
}

struct Load {
    double tss = 0; ///< An hour at threshold is 100.
    LoadMethod method = LoadMethod::Duration;
    bool isEstimate = true;      ///< By duration, or on an estimated threshold.
    bool rejectedSensor = false; ///< A better method gave an implausible figure and was passed over.
};

/// By the first method that the data supports; one whose threshold the athlete set goes first.
[[nodiscard]] Load loadOf(const Workout& workout, const Thresholds& thresholds, LoadBasis basis);

} // namespace debrief
