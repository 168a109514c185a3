#include "coach/planning/Progression.h"

#include "coach/planning/Durations.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr int daysBeforeBuilding = 28;
constexpr double leastAdherenceToBuild = 0.75;
constexpr int fewestRecentWorkoutsToBuild = 4;
constexpr double raisedOverUsual = 1.08;

WorkoutType subjectOf(const Logbook& logbook, const Situation& situation)
{
    const WorkoutType longWorkout{mainSport(logbook, situation.day.addDays(-1)), WorkoutKind::Long};
    const bool hasOne = situation.schedule.source == WeekSource::Irregular
                            ? usualDurationMin(logbook, longWorkout, situation.day).has_value()
                            : situation.schedule.holds(longWorkout);
    return {longWorkout.sport, hasOne ? WorkoutKind::Long : WorkoutKind::Easy};
}

bool wasRaisedThisWeek(const Logbook& logbook, WorkoutType subject, QDate day)
{
    return std::ranges::any_of(
        logbook.outingsIn(daysEnding(day.addDays(-1), daysPerWeek - 1)), [&](const Outing& outing) {
            if (outing.sport != subject.sport || (!outing.is(subject.kind) && !outing.is(WorkoutKind::Long))) {
                return false;
            }
            const auto usualMin = usualDurationMin(logbook, subject, outing.day);
            return usualMin && outing.durationS / secondsPerMinute > raisedOverUsual * *usualMin;
        });
}

std::optional<HoldUntil> holdByEvents(const Situation& situation)
{
    if (situation.pain) {
        return HoldUntil::PainEases;
    }
    if (situation.daysSinceIllness && *situation.daysSinceIllness <= 2 * daysToReturnFromIllness) {
        return HoldUntil::Well;
    }
    if (situation.raceRecovery) {
        return HoldUntil::RecoveredFromRace;
    }
    if (situation.race && situation.race->isTapering() && situation.race->race.priority == RacePriority::A) {
        return HoldUntil::AfterRace;
    }
    if (std::ranges::any_of(situation.flags, &Flag::callsForEasingOff)) {
        return HoldUntil::FlagClears;
    }
    return situation.comeback && situation.comeback->daysBack > 0 ? std::optional(HoldUntil::RoutineReturns)
                                                                  : std::nullopt;
}

std::optional<HoldUntil> holdOfBlock(const BlockWeek& block, const Situation& situation)
{
    if (situation.comeback) {
        return HoldUntil::RoutineReturns;
    }
    if (block.isLighter) {
        return HoldUntil::AfterLighterWeek;
    }
    return block.isGrowing ? std::nullopt : std::optional(HoldUntil::AimChanges);
}

std::optional<HoldUntil> holdOfHabit(const Logbook& logbook, const Situation& situation)
{
    if (!situation.fatigue || situation.daysOfHistory < daysBeforeBuilding) {
        return HoldUntil::EnoughHistory;
    }
    if (situation.fatigue->band >= FormBand::ModerateFatigue) {
        return HoldUntil::FormRecovers;
    }
    if (!situation.flags.empty() || situation.recentWorkoutCount < fewestRecentWorkoutsToBuild ||
        situation.schedule.adherence().value_or(0) < leastAdherenceToBuild) {
        return HoldUntil::RoutineReturns;
    }
    if (logbook.profile.preferences.planAim == PlanAim::Keep) {
        return HoldUntil::AimChanges;
    }
    return followsThreeRises(logbook, situation.day) ? std::optional(HoldUntil::AfterLighterWeek) : std::nullopt;
}

} // namespace

Progression progressionOf(const Logbook& logbook, const Situation& situation, const std::optional<BlockWeek>& block)
{
    std::optional<HoldUntil> until = holdByEvents(situation);
    if (!until) {
        until = block ? holdOfBlock(*block, situation) : holdOfHabit(logbook, situation);
    }
    if (block) {
        return {until ? ProgressionState::Hold : ProgressionState::Building,
                until,
                {Sport::Running, WorkoutKind::Long},
                longRunCeilingMin(logbook.profile, situation.goalRace)};
    }
    const WorkoutType subject = subjectOf(logbook, situation);
    Progression progression{.until = until, .subject = subject, .ceilingMin = ceilingMin(logbook.profile, subject)};
    if (progression.until) {
        return progression;
    }
    const AllowedDurations allowed = allowedDurations(logbook, subject, situation.day);
    if (allowed.standardMin >= progression.ceilingMin) {
        progression.state = ProgressionState::AtCeiling;
    } else if (wasRaisedThisWeek(logbook, subject, situation.day)) {
        progression.until = HoldUntil::NextWeek;
    } else if (!allowed.longMin) {
        progression.until = HoldUntil::RoutineReturns;
    } else {
        progression.state = ProgressionState::Building;
    }
    return progression;
}

} // namespace debrief
