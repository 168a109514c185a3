#include "coach/planning/Prescribe.h"

#include "analysis/logbook/Readings.h"
#include "analysis/thresholds/ThresholdEstimates.h"
#include "coach/planning/Durations.h"
#include "coach/planning/Targets.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr int daysOffThatAreABreak = 7;
constexpr int taperRestDaysToGo = 2;

Prescription restFor(PlanReason reason)
{
    return {.reason = reason};
}

/// The planned sport, easy; a rest day stays one.
Prescription eased(std::optional<WorkoutType> planned, DurationLabel label, PlanReason reason)
{
    if (!planned) {
        return restFor(PlanReason::RestDay);
    }
    return {.type = WorkoutType{planned->sport, std::min(planned->kind, WorkoutKind::Easy)},
            .label = label,
            .reason = reason};
}

Prescription taper(std::optional<WorkoutType> planned, int daysToGo)
{
    if (!planned) {
        return restFor(PlanReason::Taper);
    }
    // Volume falls but intensity stays, until the last days.
    if (daysToGo <= (planned->kind == WorkoutKind::Long ? 5 : 3)) {
        return eased(planned, DurationLabel::Short, PlanReason::Taper);
    }
    return {.type = planned, .label = DurationLabel::Short, .reason = PlanReason::Taper};
}

/// Whether yesterday's workout rules out a demanding one. Where the week put it there, the athlete's own week stands,
/// as does the habit of a long day after a hard one.
bool followsTooSoon(const Logbook& logbook, const Situation& situation, WorkoutKind kind)
{
    const QDate yesterday = situation.day.addDays(-1);
    const auto planned = situation.schedule.week.at(yesterday.dayOfWeek() - 1);
    const bool wasPlanned = planned && planned->kind >= WorkoutKind::Long;
    return std::ranges::any_of(logbook.outingsIn({yesterday, yesterday}), [&](const Outing& outing) {
        const bool isMeant = wasPlanned && (situation.schedule.source == WeekSource::Athlete ||
                                            (kind == WorkoutKind::Long && (outing.wasHard() || planned->kind == kind)));
        return outing.classification && outing.classification->kind >= WorkoutKind::Long && !isMeant;
    });
}

std::optional<Prescription> byEvents(const Situation& situation, std::optional<WorkoutType> planned)
{
    if (situation.isReturningFromIllness()) {
        return *situation.daysSinceIllness <= 1 ? restFor(PlanReason::Illness)
                                                : eased(planned, DurationLabel::Short, PlanReason::Illness);
    }
    if (situation.race && situation.race->daysToGo == 0) {
        return Prescription{.type = WorkoutType{Sport::Running, WorkoutKind::Race},
                            .label = DurationLabel::Standard,
                            .reason = PlanReason::RaceDay};
    }
    if (const auto& recovery = situation.raceRecovery) {
        return recovery->dayNumber <= recovery->restDays ? restFor(PlanReason::AfterRace)
                                                         : eased(planned, DurationLabel::Short, PlanReason::AfterRace);
    }
    return std::nullopt;
}

Prescription decide(const Logbook& logbook, const Situation& situation, const Progression& progression)
{
    std::optional<WorkoutType> planned = plannedFor(logbook, situation.schedule, situation.day);
    const bool isAfterBreak = situation.daysOff >= daysOffThatAreABreak;
    if (isAfterBreak && !planned && situation.schedule.source != WeekSource::Athlete) {
        planned = WorkoutType{progression.subject.sport, WorkoutKind::Easy};
    }
    if (const auto prescription = byEvents(situation, planned)) {
        return *prescription;
    }
    if (const auto urgent = std::ranges::count_if(situation.flags, &Flag::isUrgent); urgent > 0) {
        return urgent >= 2 ? restFor(PlanReason::UrgentFlags)
                           : eased(planned, DurationLabel::Short, PlanReason::UrgentFlags);
    }
    if (isAfterBreak) {
        return eased(planned, DurationLabel::Short, PlanReason::AfterBreak);
    }
    const bool isTapering = situation.race && situation.race->isTapering();
    if (planned && planned->kind >= WorkoutKind::Long) {
        const DurationLabel label = isTapering ? DurationLabel::Short : DurationLabel::Standard;
        const auto forbids = [&](const Flag& flag) {
            return flag.callsForEasingOff() && (isHard(planned->kind) || flag.kind == FlagKind::LongRunJump);
        };
        if (std::ranges::any_of(situation.flags, forbids)) {
            return eased(planned, label, PlanReason::CautionFlag);
        }
        if (followsTooSoon(logbook, situation, planned->kind)) {
            return eased(planned, label, PlanReason::AfterHardDay);
        }
    }
    if (isTapering) {
        return taper(planned, situation.race->daysToGo);
    }
    if (!planned) {
        return restFor(PlanReason::RestDay);
    }
    if (progression.state == ProgressionState::Building && planned == progression.subject) {
        return {.type = planned, .label = DurationLabel::Long, .reason = PlanReason::Building};
    }
    return {.type = planned, .label = DurationLabel::Standard, .reason = PlanReason::Routine};
}

/// A day off that only habit calls for leaves a fresh athlete free to do a little.
std::optional<int> optionalEasyMin(const Logbook& logbook, const Situation& situation)
{
    constexpr int littleMin = 30;
    const bool isFree = situation.fatigue && situation.fatigue->band == FormBand::Fresh &&
                        situation.schedule.source != WeekSource::Athlete && !situation.followsDemandingDay &&
                        !situation.race && !situation.raceRecovery && !situation.isReturningFromIllness() &&
                        std::ranges::none_of(situation.flags, &Flag::callsForEasingOff);
    const WorkoutType easy{mainSport(logbook, situation.day.addDays(-1)), WorkoutKind::Easy};
    return isFree ? std::optional(std::min(littleMin, allowedDurations(logbook, easy, situation.day).standardMin))
                  : std::nullopt;
}

/// How long the race will roughly take; with no pace to go by, at six minutes a kilometre.
int raceMinutes(const Logbook& logbook, const Situation& situation)
{
    const auto threshold = thresholdOutput(Sport::Running, logbook.thresholdsOn(situation.day.addDays(-1)));
    const double atThresholdS = situation.race->race.distanceM / (threshold ? threshold->value : 1000.0 / 360);
    return static_cast<int>(std::lround(atThresholdS / raceIntensity(atThresholdS) / secondsPerMinute));
}

} // namespace

Prescription prescribe(const Logbook& logbook, const Situation& situation, const Progression& progression)
{
    Prescription prescription = decide(logbook, situation, progression);
    if (!prescription.type) {
        prescription.optionalEasyMin =
            prescription.reason == PlanReason::RestDay ? optionalEasyMin(logbook, situation) : std::nullopt;
        return prescription;
    }
    // The taper's rest day holds whatever else eased the day.
    if (situation.race && situation.race->daysToGo == taperRestDaysToGo) {
        return restFor(PlanReason::Taper);
    }
    if (prescription.reason == PlanReason::RaceDay) {
        prescription.durationMin = raceMinutes(logbook, situation);
        return prescription;
    }
    AllowedDurations allowed = allowedDurations(logbook, *prescription.type, situation.day);
    if (prescription.label == DurationLabel::Long) {
        prescription.durationMin = *allowed.longMin;
    } else {
        prescription.durationMin = prescription.label == DurationLabel::Short ? allowed.shortMin : allowed.standardMin;
        allowed.longMin.reset();
    }
    prescription.allowed = allowed;
    addTargets(prescription, logbook, situation.day);
    return prescription;
}

} // namespace debrief
