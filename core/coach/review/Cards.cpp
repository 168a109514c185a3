#include "coach/review/Cards.h"

#include "coach/wording/Names.h"
#include "coach/wording/Writers.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr std::size_t flagsOnEyesOn = 3;

Tone toneOf(const CoachContext& context)
{
    const Situation& situation = context.outlook.situation;
    if (situation.isReturningFromIllness()) {
        return Tone::Cautious;
    }
    if (context.outing.is(WorkoutKind::Race)) {
        return Tone::Celebratory;
    }
    if (std::ranges::any_of(situation.flags, &Flag::callsForEasingOff)) {
        return Tone::Cautious;
    }
    if (context.record && context.zoneVerdict != ZoneVerdict::TooHard) {
        return Tone::Celebratory;
    }
    const Comparison& comparison = context.comparison;
    const bool wentWell = comparison.trend() && comparison.trend() != PerformanceTrend::Slower &&
                          context.zoneVerdict != ZoneVerdict::TooHard && !comparison.isPulseDoubtful() &&
                          comparison.heartRateBpm.value_or(Delta{}).direction != Direction::Higher &&
                          comparison.efficiencyTrendShare.value_or(0) >= 0;
    const bool isEarned = comparison.trend() == PerformanceTrend::Faster || situation.schedule.adherence() >= 1.0;
    return situation.flags.empty() && wentWell && isEarned ? Tone::Celebratory : Tone::Steady;
}

} // namespace

CoachCards writeCards(const CoachContext& context, Units units, QDate today)
{
    const Display display(units);
    CoachCards cards{.tone = toneOf(context),
                     .title = Names::of(context.entry),
                     .headline = writeHeadline(context, display),
                     .performance = writePerformance(context, display),
                     .heartRate = writeHeartRate(context, display),
                     .status = writeStatus(context.outlook, display),
                     .tomorrow = writeAdvice(context.outlook, display, today)};
    for (const Flag& flag : context.outlook.situation.flags | std::views::take(flagsOnEyesOn)) {
        cards.eyesOn.push_back(writeFlag(flag, display));
    }
    return cards;
}

TodayCards writeToday(const Logbook& logbook, QDate day, QDate today)
{
    const Display display(logbook.profile.preferences.units);
    TodayCards cards{.advice = writeAdvice(outlookFor(logbook, day, day), display, today)};
    QStringList done;
    for (const Outing& outing : logbook.outingsIn({day, day})) {
        if (outing.isTraining()) {
            done << QCoreApplication::translate("Coach", "%1, %2")
                        .arg(Names::of(*logbook.find(outing.mainId)), Display::duration(outing.durationS));
        }
    }
    if (!done.isEmpty()) {
        cards.done = done.join(QLatin1String(" + "));
        cards.tomorrow = writeAdvice(outlookFor(logbook, day.addDays(1), day), display, today);
    }
    return cards;
}

} // namespace debrief
