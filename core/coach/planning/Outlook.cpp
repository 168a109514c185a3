#include "coach/planning/Outlook.h"

#include "analysis/performance/Comparison.h"
#include "coach/planning/BlockWeek.h"
#include "coach/planning/Confidence.h"
#include "coach/planning/Heat.h"
#include "coach/planning/IntendedDay.h"
#include "coach/planning/Prescribe.h"
#include "coach/planning/Progression.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr int recentDays = 28;

} // namespace

Situation situationOn(const Logbook& logbook, QDate day, QDate knownOn)
{
    const QDate eve = day.addDays(-1);
    Situation situation{.day = day,
                        .knownOn = knownOn,
                        .fatigue = logbook.fitness.fatigueOn(eve),
                        .schedule = scheduleOn(logbook, eve),
                        .raceRecovery = raceRecoveryOn(logbook, day),
                        .race = upcomingRace(logbook.profile, day),
                        .goalRace = nextMainRace(logbook.profile, day),
                        .pain = painOn(logbook.profile, day, knownOn),
                        .comeback = comebackOn(logbook, day),
                        .daysSinceIllness = daysSinceIllness(logbook, day, knownOn),
                        .daysOff = daysSinceTraining(logbook, eve)};
    if (situation.goalRace && day.daysTo(situation.goalRace->day) > farthestRaceDays) {
        situation.goalRace.reset();
    }
    if (const auto checkIn = logbook.profile.checkIns.find(day);
        checkIn != logbook.profile.checkIns.end() && day <= knownOn) {
        situation.feel = checkIn->second.feel;
    }
    // Weeks without a record may be rest or a logbook that is out of date, and their form would read "fatigued".
    if (logbook.outingsIn(daysEnding(eve, recentDays)).empty()) {
        situation.fatigue.reset();
    }
    // Until the ring has synced, the morning's advice stands on the night before; it must not lose that night's flags.
    situation.recovery = recoveryOn(logbook, knownOn);
    if (knownOn == day && situation.recovery && wellnessOn(logbook, situation.recovery->source, day) == nullptr) {
        situation.recovery = recoveryOn(logbook, eve);
    }
    situation.flags = raiseFlags(logbook, situation.schedule, situation.recovery, eve);
    situation.followsBetterPerformance = std::ranges::any_of(logbook.outingsIn({eve, eve}), [&](const Outing& outing) {
        return outing.output &&
               compareWithSimilar(logbook, &outing - logbook.outings.data()).trend() == PerformanceTrend::Faster;
    });
    situation.followsDemandingDay = wasDemandingDay(logbook, eve);
    situation.daysOfHistory = logbook.fitness.on(eve).value_or(FitnessDay{}).daysOfHistory;
    situation.recentWorkoutCount =
        static_cast<int>(std::ranges::count_if(logbook.outingsIn(daysEnding(eve, recentDays)), &Outing::isTraining));
    return situation;
}

Outlook outlookFor(const Logbook& logbook, QDate day, QDate knownOn)
{
    const Situation situation = situationOn(logbook, day, knownOn);
    const TrainingTargets targets = targetsOn(logbook, day);
    return outlookIn(situation, logbook, targets, blockWeekOf(logbook, situation, targets));
}

Outlook outlookIn(Situation situation, const Logbook& logbook, const TrainingTargets& targets,
                  const std::optional<BlockWeek>& block)
{
    Outlook outlook{.situation = std::move(situation)};
    outlook.progression = progressionOf(logbook, outlook.situation, block);
    const IntendedDay intended = intendedDay(logbook, outlook.situation, outlook.progression, block);
    outlook.prescription = prescribe(logbook, outlook.situation, targets, intended);
    outlook.forecast = forecastFor(outlook.prescription, outlook.situation.day, targets);
    if (outlook.forecast && outlook.forecast->slowingShare > 0) {
        outlook.prescription =
            prescribe(logbook, outlook.situation, slowedBy(outlook.forecast->cost, targets), intended);
    }
    outlook.confidence = rateConfidence(outlook.situation, outlook.prescription);
    return outlook;
}

Outlook outlookAfter(const Logbook& logbook, const Outing& outing)
{
    return outlookFor(logbook, outing.finishDay.addDays(1), outing.finishDay);
}

} // namespace debrief
