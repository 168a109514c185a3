#pragma once

#include "coach/review/Events.h"
#include "coach/review/Flags.h"

namespace debrief {

/// What is known on the morning of `day`, which is the state at the end of the day before.
struct Situation {
    QDate day;
    QDate knownOn;                  ///< The day itself, or an earlier one if this looks ahead.
    std::optional<Fatigue> fatigue; ///< Absent in the first two weeks, and after four without a workout.
    Schedule schedule;
    std::optional<Recovery> recovery; ///< Up to the latest night that was known.
    std::vector<Flag> flags;
    std::optional<RaceRecovery> raceRecovery;
    std::optional<UpcomingRace> race;
    std::optional<int> daysSinceIllness;
    std::optional<int> daysOff; ///< Whole days without a run, ride or swim.
    bool followsBetterPerformance = false;
    bool followsDemandingDay = false;
    int daysOfHistory = 0;
    int recentWorkoutCount = 0; ///< In four weeks.

    [[nodiscard]] bool isTooEarlyForForm() const { return daysOfHistory <= daysWithoutTsb; }
    [[nodiscard]] bool isReturningFromIllness() const
    {
        return daysSinceIllness && *daysSinceIllness <= daysToReturnFromIllness;
    }
};

enum class ProgressionState { Building, Hold, AtCeiling };

constexpr auto keysOf(ProgressionState /*tag*/)
{
    return std::array{"building", "hold", "at_ceiling"};
}

/// What must happen for a hold to end.
enum class HoldUntil {
    EnoughHistory,
    Well,
    RecoveredFromRace,
    AfterRace,
    FlagClears,
    GaitRecovers,
    RoutineReturns,
    NextWeek
};

constexpr auto keysOf(HoldUntil /*tag*/)
{
    return std::array{"enough_history", "well",          "recovered_from_race", "after_race",
                      "flag_clears",    "form_recovers", "routine_returns",     "next_week"};
}

struct Progression {
    ProgressionState state = ProgressionState::Hold;
    std::optional<HoldUntil> until;
    WorkoutType subject; ///< The one workout that is lengthened.
    int ceilingMin = 0;
};

enum class DurationLabel { Rest, Short, Standard, Long };

constexpr auto keysOf(DurationLabel /*tag*/)
{
    return std::array{"REST", "SHORT", "STANDARD", "LONG"};
}

struct AllowedDurations {
    int shortMin = 0;
    int standardMin = 0;
    std::optional<int> longMin; ///< Absent where there is no room to grow.
};

/// The rule that decided the day.
enum class PlanReason {
    Illness,
    RaceDay,
    AfterRace,
    UrgentFlags,
    RestDay,
    AfterBreak,
    Taper,
    CautionFlag,
    AfterHardDay,
    Building,
    Routine,
};

constexpr auto keysOf(PlanReason /*tag*/)
{
    return std::array{"illness", "race_day",     "after_race",     "urgent_flags", "rest_day", "after_break",
                      "taper",   "caution_flag", "after_hard_day", "building",     "routine"};
}

struct Prescription {
    std::optional<WorkoutType> type; ///< Nothing means rest.
    DurationLabel label = DurationLabel::Rest;
    int durationMin = 0;
    PlanReason reason = PlanReason::RestDay;
    std::optional<AllowedDurations> allowed;
    std::optional<ValueRange> output; ///< Speed in m/s, or watts for a ride. Of the hard part, on a hard day.
    std::optional<int> heartRateCapBpm;
    std::optional<int> optionalEasyMin; ///< On a rest day: what would do no harm.
};

enum class Confidence { High, Medium, Low };

constexpr auto keysOf(Confidence /*tag*/)
{
    return std::array{"high", "medium", "low"};
}

enum class ConfidenceReason { ClearSignals, NoFormYet, FewWorkouts, ManyFlags, MixedSignals, IrregularWeek, Habit };

constexpr auto keysOf(ConfidenceReason /*tag*/)
{
    return std::array{"clear_signals", "no_form_yet",    "few_workouts", "many_flags",
                      "mixed_signals", "irregular_week", "habit"};
}

struct RatedConfidence {
    Confidence level = Confidence::Low;
    ConfidenceReason reason = ConfidenceReason::NoFormYet;
};

/// The coach's view of one day ahead.
struct Outlook {
    Situation situation;
    Progression progression;
    Prescription prescription;
    RatedConfidence confidence;
};

/// Uses no workout of `day` or later, so the Tomorrow card and the next morning's Today agree unless the morning
/// brought news. `knownOn` is the last day whose other news, a night or being ill, may be used.
[[nodiscard]] Outlook outlookFor(const Logbook& logbook, QDate day, QDate knownOn);

/// For the day after its finish.
[[nodiscard]] Outlook outlookAfter(const Logbook& logbook, const Outing& outing);

} // namespace debrief
