#pragma once

#include "analysis/recovery/Recovery.h"

namespace debrief::why {

enum class Gauge { Load, Sleep, SleepScore, Hrv, RestingPulse, Stress, BodyBattery, Drift };

constexpr auto keysOf(Gauge /*tag*/)
{
    return std::array{"load_7day",  "sleep_duration_hours", "sleep_score",        "hrv_ms",
                      "resting_hr", "stress_level",         "body_battery_start", "hr_drift"};
}

enum class Standing { Strained, Usual, Rested };

constexpr auto keysOf(Standing /*tag*/)
{
    return std::array{"strained", "usual", "rested"};
}

/// One gauge over seven days, against the athlete's own two months before.
struct WeekReading {
    Gauge gauge = Gauge::Load;
    double week = 0; ///< The load's sum; the mean of any other.
    int count = 0;   ///< Of days, nights or workouts.
    std::optional<Normal> normal;
    std::optional<Standing> standing; ///< Absent without a normal, or with too few values this week.
};

/// The gauges that have a value. Nights count up to `day`, and training up to `trainedThrough`.
[[nodiscard]] std::vector<WeekReading> readWeek(const Logbook& logbook, Sport sport, QDate day, QDate trainedThrough);

} // namespace debrief::why
