#pragma once

#include "analysis/recovery/Recovery.h"
#include "coach/planning/Schedule.h"

namespace debrief {

enum class FlagKind {
    HighFatigue,
    VolumeSpike,
    HrvDeclining,
    IntensityHeavy,
    SleepDebt,
    RestingHrUp,
    LongRunJump,
    LongRunGap,
    LongRideGap,
    VolumeDrop
};

constexpr auto keysOf(FlagKind /*tag*/)
{
    return std::array{"high_fatigue",  "volume_spike",  "hrv_declining", "intensity_heavy", "sleep_debt",
                      "resting_hr_up", "long_run_jump", "long_run_gap",  "long_ride_gap",   "volume_drop"};
}

struct Flag {
    FlagKind kind = FlagKind::HighFatigue;
    int priority = 1; ///< 1 is the most pressing.
    double value = 0; ///< In the flag's own unit: TSB, load, a share, metres, days, hours, ms or beats.
    double limit = 0; ///< The value at which it would be down.

    /// Calls for a lighter day tomorrow.
    [[nodiscard]] bool isUrgent() const { return priority <= 2; }
    /// Points towards doing less, not more.
    [[nodiscard]] bool callsForEasingOff() const { return priority <= 3; }
};

/// The flags that are up at the end of `day`, most pressing first.
[[nodiscard]] std::vector<Flag> raiseFlags(const Logbook& logbook, const Schedule& schedule,
                                           const std::optional<Recovery>& recovery, QDate day);

} // namespace debrief
