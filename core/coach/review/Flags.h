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

constexpr auto describe(FlagKind /*tag*/)
{
    using enum FlagKind;
    return std::to_array<EnumRow<FlagKind>>({
        {HighFatigue, "high_fatigue", QT_TRANSLATE_NOOP("Names", "High fatigue")},
        {VolumeSpike, "volume_spike", QT_TRANSLATE_NOOP("Names", "Volume spike")},
        {HrvDeclining, "hrv_declining", QT_TRANSLATE_NOOP("Names", "HRV below your normal")},
        {IntensityHeavy, "intensity_heavy", QT_TRANSLATE_NOOP("Names", "A lot of intensity")},
        {SleepDebt, "sleep_debt", QT_TRANSLATE_NOOP("Names", "Short sleep this week")},
        {RestingHrUp, "resting_hr_up", QT_TRANSLATE_NOOP("Names", "Resting heart rate up")},
        {LongRunJump, "long_run_jump", QT_TRANSLATE_NOOP("Names", "Big jump in the long run")},
        {LongRunGap, "long_run_gap", QT_TRANSLATE_NOOP("Names", "No long run lately")},
        {LongRideGap, "long_ride_gap", QT_TRANSLATE_NOOP("Names", "No long ride lately")},
        {VolumeDrop, "volume_drop", QT_TRANSLATE_NOOP("Names", "Less training than usual")},
    });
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

/// Frandsen et al. 2025: a run may be this much of the longest of the 30 days before it.
inline constexpr double longRunJumpFactor = 1.10;

/// 0 where there was none.
[[nodiscard]] double longestRunBeforeM(const Logbook& logbook, QDate day, QDate knownBefore);

/// The flags that are up at the end of `day`, most pressing first.
[[nodiscard]] std::vector<Flag> raiseFlags(const Logbook& logbook, const Schedule& schedule,
                                           const std::optional<Recovery>& recovery, QDate day);

/// Whether that much training on `day` would end it with high fatigue or a volume spike. Looks at earlier days only.
[[nodiscard]] bool wouldRaiseLoadFlag(const Logbook& logbook, QDate day, double tss);

} // namespace debrief
