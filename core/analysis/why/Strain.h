#pragma once

#include "analysis/recovery/Recovery.h"

namespace debrief::why {

enum class Gauge { Load, Sleep, SleepScore, Hrv, RestingPulse, Stress, BodyBattery, Drift };

constexpr auto describe(Gauge /*tag*/)
{
    using enum Gauge;
    return std::to_array<EnumRow<Gauge>>({
        {Load, "load_7day"},
        {Sleep, "sleep_duration_hours"},
        {SleepScore, "sleep_score"},
        {Hrv, "hrv_ms"},
        {RestingPulse, "resting_hr"},
        {Stress, "stress_level"},
        {BodyBattery, "body_battery_start"},
        {Drift, "hr_drift"},
    });
}

enum class Standing { Strained, Usual, Rested };

constexpr auto describe(Standing /*tag*/)
{
    using enum Standing;
    return std::to_array<EnumRow<Standing>>({{Strained, "strained"}, {Usual, "usual"}, {Rested, "rested"}});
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
