#pragma once

#include "analysis/weather/Forecast.h"
#include "coach/planning/Pain.h"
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
    std::optional<Race> goalRace; ///< The next main race, within a year.
    std::optional<ActivePain> pain;
    std::optional<int> feel; ///< As checked in on that morning.
    std::optional<Comeback> comeback;
    std::optional<int> daysSinceIllness;
    std::optional<int> daysOff; ///< Whole days without a run, ride or swim.
    bool followsBetterPerformance = false;
    bool followsDemandingDay = false;
    int daysOfHistory = 0;
    int recentWorkoutCount = 0; ///< In four weeks.

    [[nodiscard]] bool isTooEarlyForForm() const { return daysOfHistory <= daysWithoutTsb; }
    [[nodiscard]] bool isOnBreak() const { return daysOff >= daysOffThatAreABreak; }
    [[nodiscard]] bool isReturningFromIllness() const
    {
        return daysSinceIllness && *daysSinceIllness <= daysToReturnFromIllness;
    }
};

enum class ProgressionState { Building, Hold, AtCeiling };

constexpr auto describe(ProgressionState /*tag*/)
{
    using enum ProgressionState;
    return std::to_array<EnumRow<ProgressionState>>(
        {{Building, "building"}, {Hold, "hold"}, {AtCeiling, "at_ceiling"}});
}

/// What must happen for a hold to end.
enum class HoldUntil {
    EnoughHistory,
    Well,
    RecoveredFromRace,
    AfterRace,
    FlagClears,
    FormRecovers,
    RoutineReturns,
    NextWeek,
    PainEases,
    AimChanges, ///< The athlete does as much as their aim asks for.
    AfterLighterWeek,
};

constexpr auto describe(HoldUntil /*tag*/)
{
    using enum HoldUntil;
    return std::to_array<EnumRow<HoldUntil>>({
        {EnoughHistory, "enough_history"},
        {Well, "well"},
        {RecoveredFromRace, "recovered_from_race"},
        {AfterRace, "after_race"},
        {FlagClears, "flag_clears"},
        {FormRecovers, "form_recovers"},
        {RoutineReturns, "routine_returns"},
        {NextWeek, "next_week"},
        {PainEases, "pain_eases"},
        {AimChanges, "aim_changes"},
        {AfterLighterWeek, "after_lighter_week"},
    });
}

struct Progression {
    ProgressionState state = ProgressionState::Hold;
    std::optional<HoldUntil> until;
    WorkoutType subject; ///< The one workout that is lengthened.
    int ceilingMin = 0;
};

enum class DurationLabel { Rest, Short, Standard, Long };

constexpr auto describe(DurationLabel /*tag*/)
{
    using enum DurationLabel;
    return std::to_array<EnumRow<DurationLabel>>({
        {Rest, "REST", QT_TRANSLATE_NOOP("Names", "REST")},
        {Short, "SHORT", QT_TRANSLATE_NOOP("Names", "SHORT")},
        {Standard, "STANDARD", QT_TRANSLATE_NOOP("Names", "STANDARD")},
        {Long, "LONG", QT_TRANSLATE_NOOP("Names", "LONG")},
    });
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
    Pain,
    FeelingLow,
    Blocked,
    Skipped,
    Moved,
    BeforeTuneUp,
    LighterWeek,
    LoadLimit, ///< More would raise a flag.
    Planned,   ///< The week's session or rest day, in a block of training toward a race or an aim.
};

constexpr auto describe(PlanReason /*tag*/)
{
    using enum PlanReason;
    return std::to_array<EnumRow<PlanReason>>({
        {Illness, "illness"},
        {RaceDay, "race_day"},
        {AfterRace, "after_race"},
        {UrgentFlags, "urgent_flags"},
        {RestDay, "rest_day"},
        {AfterBreak, "after_break"},
        {Taper, "taper"},
        {CautionFlag, "caution_flag"},
        {AfterHardDay, "after_hard_day"},
        {Building, "building"},
        {Routine, "routine"},
        {Pain, "pain"},
        {FeelingLow, "feeling_low"},
        {Blocked, "blocked"},
        {Skipped, "skipped"},
        {Moved, "moved"},
        {BeforeTuneUp, "before_tune_up"},
        {LighterWeek, "lighter_week"},
        {LoadLimit, "load_limit"},
        {Planned, "planned"},
    });
}

enum class Phase { Maintain, Return, Recovery, Base, Build, Specific, Taper, Race };

constexpr auto describe(Phase /*tag*/)
{
    using enum Phase;
    return std::to_array<EnumRow<Phase>>({
        {Maintain, "maintain", QT_TRANSLATE_NOOP("Names", "Usual training")},
        {Return, "return", QT_TRANSLATE_NOOP("Names", "Coming back")},
        {Recovery, "recovery", QT_TRANSLATE_NOOP("Names", "Race recovery")},
        {Base, "base", QT_TRANSLATE_NOOP("Names", "Base")},
        {Build, "build", QT_TRANSLATE_NOOP("Names", "Build")},
        {Specific, "race_specific", QT_TRANSLATE_NOOP("Names", "Race-specific")},
        {Taper, "taper", QT_TRANSLATE_NOOP("Names", "Taper")},
        {Race, "race", QT_TRANSLATE_NOOP("Names", "Race day")},
    });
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
    SessionShape shape = SessionShape::Steady;
    Phase phase = Phase::Maintain;
    bool isLighterWeek = false;
    /// Spelled out: that of `type`, then any easy one in another sport that the athlete keeps on that weekday.
    std::vector<PlannedSession> sessions;
};

enum class Confidence { High, Medium, Low };

constexpr auto describe(Confidence /*tag*/)
{
    using enum Confidence;
    return std::to_array<EnumRow<Confidence>>({
        {High, "high", QT_TRANSLATE_NOOP("Names", "High confidence")},
        {Medium, "medium", QT_TRANSLATE_NOOP("Names", "Medium confidence")},
        {Low, "low", QT_TRANSLATE_NOOP("Names", "Low confidence")},
    });
}

enum class ConfidenceReason { ClearSignals, NoFormYet, FewWorkouts, ManyFlags, MixedSignals, IrregularWeek, Habit };

constexpr auto describe(ConfidenceReason /*tag*/)
{
    using enum ConfidenceReason;
    return std::to_array<EnumRow<ConfidenceReason>>({
        {ClearSignals, "clear_signals"},
        {NoFormYet, "no_form_yet"},
        {FewWorkouts, "few_workouts"},
        {ManyFlags, "many_flags"},
        {MixedSignals, "mixed_signals"},
        {IrregularWeek, "irregular_week"},
        {Habit, "habit"},
    });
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
    std::optional<SessionForecast> forecast; ///< The prescription allows for it.
};

/// Uses no workout of `day` or later, so the Tomorrow card and the next morning's Today agree unless the morning
/// brought news. `knownOn` is the last day whose other news, a night or being ill, may be used.
[[nodiscard]] Outlook outlookFor(const Logbook& logbook, QDate day, QDate knownOn);

struct BlockWeek;
struct TrainingTargets;

/// Its two steps, for a plan: the paces and the week serve many days.
[[nodiscard]] Situation situationOn(const Logbook& logbook, QDate day, QDate knownOn);
[[nodiscard]] Outlook outlookIn(Situation situation, const Logbook& logbook, const TrainingTargets& targets,
                                const std::optional<BlockWeek>& block);

/// For the day after its finish.
[[nodiscard]] Outlook outlookAfter(const Logbook& logbook, const Outing& outing);

} // namespace debrief
