#include "coach/wording/Names.h"
#include "coach/wording/RaceWords.h"
#include "coach/wording/RepeatWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/WeatherWords.h"
#include "coach/wording/Writers.h"

#include <algorithm>

namespace debrief {
namespace {

class HeadlineWords {
    Q_DECLARE_TR_FUNCTIONS(HeadlineWords)

public:
    /// For what is not held against the usual.
    static QString special(const CoachContext& context, const Display& display)
    {
        const Outing& outing = context.outing;
        if (context.race) {
            const RaceWords words(*context.race, display);
            return paragraph({words.result(), words.pacing()});
        }
        if (context.entry.isTooFastToBeRun) {
            return tr("This looks like a ride that was saved as a run.");
        }
        if (outing.wasIll) {
            return tr("You were unwell, so this one says nothing about your fitness.");
        }
        if (!isCoached(outing.sport)) {
            return tr("Counted towards your training load.");
        }
        if (outing.is(WorkoutKind::Race)) {
            return context.comparison.trend() == PerformanceTrend::Faster
                       ? tr("A race to enjoy: better than your usual over this distance.")
                       : tr("Race done. Recovery comes first now.");
        }
        return outing.isTraining() || outing.wasHard() ? QString() : tr("Too short to judge, but it counts.");
    }

    /// For a workout whose pace and pulse were both as usual.
    static QString usual(const CoachContext& context)
    {
        const Situation& situation = context.outlook.situation;
        if (const auto share = context.comparison.efficiencyTrendShare) {
            return *share > 0 ? tr("Your usual workout is costing you less lately: a good sign.")
                              : tr("Close to your usual, though it has cost a little more lately.");
        }
        if (situation.race && situation.race->isTapering()) {
            return tr("Right on your usual. The legs are staying awake for race day.");
        }
        if (context.outing.wasHard()) {
            return tr("A solid hard day, right on your usual.");
        }
        if (context.outing.is(WorkoutKind::Long)) {
            return tr("A steady long one, right on your usual. This is where endurance comes from.");
        }
        if (context.outing.is(WorkoutKind::Recovery)) {
            return tr("Gentle, as a recovery day should be.");
        }
        return situation.daysSinceIllness && *situation.daysSinceIllness <= daysPerWeek
                   ? tr("Back at your usual after being ill. Good to see.")
                   : tr("Right on your usual. Days like this build fitness.");
    }

    static QString faster(const CoachContext& context, std::optional<Direction> pulse, const Display& display)
    {
        const Delta& delta = *context.comparison.output;
        if (context.outing.sport == Sport::Cycling) {
            const QString gap = Display::power(std::round(delta.value) - std::round(delta.usual));
            if (!pulse) {
                return tr("%1 above your usual.").arg(gap);
            }
            return (pulse == Direction::Higher ? tr("%1 above your usual, and you worked for it.")
                                               : tr("%1 above your usual, with no real rise in heart rate. Well done."))
                .arg(gap);
        }
        const QString gap = display.paceGap(delta.value, delta.usual, context.outing.sport);
        if (!pulse) {
            return tr("%1 faster than your usual.").arg(gap);
        }
        return (pulse == Direction::Higher
                    ? tr("%1 faster than your usual, and you worked for it.")
                    : tr("%1 faster than your usual, with no real rise in heart rate. Well done."))
            .arg(gap);
    }

    static QString slower(const CoachContext& context, const Display& display)
    {
        const Delta& delta = *context.comparison.output;
        return context.outing.sport == Sport::Cycling
                   ? tr("%1 below your usual. One day says very little.")
                         .arg(Display::power(std::round(delta.usual) - std::round(delta.value)))
                   : tr("%1 slower than your usual. One day says very little.")
                         .arg(display.paceGap(delta.value, delta.usual, context.outing.sport));
    }

    /// The point of a hard workout, before any verdict on it.
    static QString work(const CoachContext& context, const Display& display)
    {
        const Outing& outing = context.outing;
        if (context.outing.repeats) {
            return RepeatWords(*context.outing.repeats, outing.sport, display).summary();
        }
        const auto rate = outing.sport == Sport::Running ? outing.speedMps : outing.output;
        return outing.is(WorkoutKind::Tempo) && !context.entry.parts.empty() && rate
                   ? (outing.mainDurationS < Outing::shortestTrainingS ? tr("One hard effort of %1, at %2.")
                                                                       : tr("%1 of steady work at %2."))
                         .arg(Display::roughTime(outing.mainDurationS), display.output(*rate, outing.sport))
                   : QString();
    }

    static QString compared(const CoachContext& context, PerformanceTrend trend, const Display& display)
    {
        const auto& delta = context.comparison.heartRateBpm;
        const auto pulse = delta ? std::optional(delta->direction) : std::nullopt;
        const bool wasHard = context.outing.wasHard();
        if (QString byWeather = WeatherWords(display).headline(context.comparison); !byWeather.isEmpty()) {
            return byWeather;
        }
        if (trend == PerformanceTrend::Faster) {
            return faster(context, pulse, display);
        }
        if (trend == PerformanceTrend::Slower) {
            if (pulse == Direction::Higher) {
                return tr("A tough day: below your usual, at a higher heart rate.");
            }
            const Situation& situation = context.outlook.situation;
            if (!wasHard && (situation.raceRecovery || situation.isReturningFromIllness())) {
                return tr("Gentler than your usual, as it should be while you recover.");
            }
            return pulse == Direction::Lower && !wasHard
                       ? tr("Gentler than your usual, which is fine on a day like this.")
                       : slower(context, display);
        }
        if (pulse == Direction::Higher) {
            return tr("Your usual workout took more effort than it normally does.");
        }
        if (pulse == Direction::Lower) {
            return tr("Your usual workout at a lower heart rate: a good sign.");
        }
        return usual(context);
    }

    static QString of(const CoachContext& context, const Display& display)
    {
        if (QString text = special(context, display); !text.isEmpty()) {
            return text;
        }
        const QString done = work(context, display);
        const bool saysAll = !done.isEmpty() && (context.outing.repeats || !context.comparison.trend()) &&
                             std::ranges::none_of(context.outlook.situation.flags, &Flag::isUrgent);
        return saysAll ? done : paragraph({done, verdict(context, display)});
    }

    static QString warning(const CoachContext& context, const Display& display)
    {
        const Outing& outing = context.outing;
        const QString sign = Names::inSentence(context.outlook.situation.flags.front().kind);
        if (!outing.wasHard() && outing.distanceM) {
            return tr("%1 done. Now it is time to ease off, given %2.")
                .arg(display.distance(*outing.distanceM, outing.sport), sign);
        }
        return tr("Now it is time to ease off, given %1.").arg(sign);
    }

    static QString verdict(const CoachContext& context, const Display& display)
    {
        const auto trend = context.comparison.trend();
        if (std::ranges::any_of(context.outlook.situation.flags, &Flag::isUrgent)) {
            return warning(context, display);
        }
        if (context.zoneVerdict == ZoneVerdict::TooHard) {
            return context.entry.thresholds.isFrom(ThresholdKind::Lthr, ThresholdSource::Estimate)
                       ? tr("Your heart rate looks high for an easy effort.")
                       : tr("Your heart rate was high for an easy effort.");
        }
        if (trend) {
            return compared(context, *trend, display);
        }
        if (context.zoneVerdict == ZoneVerdict::Right) {
            return context.outing.wasHard() ? tr("A proper hard day's work.") : tr("Done at the right effort.");
        }
        const bool ranHot = hadHighPulse(context.outing) && !context.entry.figures().heartRateFollowsCadence;
        return ranHot || context.outing.wasHard() ? tr("A hard effort, and a marker for the next one like it.")
                                                  : tr("In the bank, and a marker for the next one like it.");
    }
};

} // namespace

QString writeHeadline(const CoachContext& context, const Display& display)
{
    return HeadlineWords::of(context, display);
}

} // namespace debrief
