#include "coach/planning/Outlook.h"

#include "analysis/performance/Comparison.h"
#include "coach/planning/Confidence.h"
#include "coach/planning/Prescribe.h"
#include "coach/planning/Progression.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr int recentDays = 28;

Situation situationOn(const Logbook& logbook, QDate day, QDate knownOn)
{
    const QDate eve = day.addDays(-1);
    Situation situation{.day = day,
                        .knownOn = knownOn,
                        .fatigue = logbook.fitness.fatigueOn(eve),
                        .schedule = scheduleOn(logbook, eve),
                        .raceRecovery = raceRecoveryOn(logbook, day),
                        .race = upcomingRace(logbook.profile, day),
                        .daysSinceIllness = daysSinceIllness(logbook, day, knownOn),
                        .daysOff = daysSinceTraining(logbook, eve)};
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
        return compareWithSimilar(logbook, &outing - logbook.outings.data()).trend() == PerformanceTrend::Faster;
    });
    situation.followsDemandingDay = wasDemandingDay(logbook, eve);
    situation.daysOfHistory = logbook.fitness.on(eve).value_or(FitnessDay{}).daysOfHistory;
    situation.recentWorkoutCount =
        static_cast<int>(std::ranges::count_if(logbook.outingsIn(daysEnding(eve, recentDays)), &Outing::isTraining));
    return situation;
}

} // namespace

Outlook outlookFor(const Logbook& logbook, QDate day, QDate knownOn)
{
    Outlook outlook{.situation = situationOn(logbook, day, knownOn)};
    outlook.progression = progressionOf(logbook, outlook.situation);
    outlook.prescription = prescribe(logbook, outlook.situation, outlook.progression);
    outlook.confidence = rateConfidence(outlook.situation, outlook.prescription);
    return outlook;
}

Outlook outlookAfter(const Logbook& logbook, const Outing& outing)
{
    return outlookFor(logbook, outing.finishDay.addDays(1), outing.finishDay);
}

} // namespace debrief
