#include "coach/why/Answers.h"
#include "coach/wording/LogWords.h"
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
            const bool metGoal = context.race->goalS >= std::round(context.race->result.timeS);
            const bool isFarthest = context.record && context.record->kind == why::RecordKind::Farthest;
            return paragraph({words.result(), metGoal ? words.goal() : QString(),
                              isFarthest ? tr("You have not run so far before.") : QString(), words.pacing(),
                              wholeRace(context)});
        }
        if (context.entry.isTooFastToBeRun) {
            return tr("This looks like a ride that was saved as a run.");
        }
        if (outing.wasIll) {
            return tr("You were unwell, so this one says nothing about your fitness.");
        }
        if (outing.sport == Sport::Transition) {
            return tr("A transition of %1.").arg(Display::lapTime(outing.durationS));
        }
        if (!isCoached(outing.sport)) {
            return tr("%1, counted towards your training load.").arg(Display::duration(outing.durationS));
        }
        if (outing.is(WorkoutKind::Race) && context.multisportS) {
            return paragraph({tr("%1 for this leg.").arg(Display::clock(outing.mainDurationS)), wholeRace(context)});
        }
        if (outing.is(WorkoutKind::Race)) {
            return context.comparison.trend() == PerformanceTrend::Faster
                       ? tr("A race to enjoy: better than your usual over this distance.")
                       : tr("Race done. Recovery comes first now.");
        }
        return outing.isTraining() || outing.wasHard() ? QString() : tr("Too short to judge, but it counts.");
    }

    static QString wholeRace(const CoachContext& context)
    {
        return context.multisportS ? tr("The whole race took %1.").arg(Display::clock(*context.multisportS))
                                   : QString();
    }

    static QString extent(const Outing& outing, const Display& display)
    {
        return LogWords::extent({.distanceM = outing.distanceM.value_or(0), .durationS = outing.durationS},
                                outing.sport, display);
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

    static QString gap(const CoachContext& context, const Display& display)
    {
        const Delta& delta = *context.comparison.output;
        return context.outing.sport == Sport::Cycling
                   ? Display::power(std::abs(std::round(delta.value) - std::round(delta.usual)))
                   : display.paceGap(delta.value, delta.usual, context.outing.sport);
    }

    /// Going quicker earns no praise where the point of the day was to hold back.
    static QString onQuickDay(const CoachContext& context)
    {
        const Situation& situation = context.outlook.situation;
        if (context.outing.wasHard()) {
            return tr("Well done.");
        }
        if (situation.race && situation.race->isTapering()) {
            return tr("Save that for race day.");
        }
        if (situation.raceRecovery || situation.isReturningFromIllness()) {
            return tr("There is no hurry while you recover.");
        }
        const auto execution = context.planned ? context.planned->execution : std::nullopt;
        return execution && execution->length && execution->length->fit == TargetFit::Over ? QString()
                                                                                           : tr("Well done.");
    }

    static QString faster(const CoachContext& context, std::optional<Direction> pulse, const Display& display)
    {
        const bool isRide = context.outing.sport == Sport::Cycling;
        const QString by = gap(context, display);
        if (!pulse) {
            return (isRide ? tr("%1 above your usual.") : tr("%1 faster than your usual.")).arg(by);
        }
        if (pulse != Direction::Higher) {
            return paragraph({(isRide ? tr("%1 above your usual, with no real rise in heart rate.")
                                      : tr("%1 faster than your usual, with no real rise in heart rate."))
                                  .arg(by),
                              onQuickDay(context)});
        }
        if (!context.outing.wasHard() && context.zoneVerdict == ZoneVerdict::Right) {
            return (isRide ? tr("%1 above your usual, at a heart rate that was higher but still easy.")
                           : tr("%1 faster than your usual, at a heart rate that was higher but still easy."))
                .arg(by);
        }
        return (isRide ? tr("%1 above your usual, and you worked for it.")
                       : tr("%1 faster than your usual, and you worked for it."))
            .arg(by);
    }

    static QString slower(const CoachContext& context, std::optional<Direction> pulse, const Display& display)
    {
        const Situation& situation = context.outlook.situation;
        const bool wasHard = context.outing.wasHard();
        const bool isRide = context.outing.sport == Sport::Cycling;
        if (pulse == Direction::Higher) {
            return isRide ? tr("A tough day: below your usual, at a higher heart rate.")
                          : tr("A tough day: slower than your usual, at a higher heart rate.");
        }
        if (!wasHard && (situation.raceRecovery || situation.isReturningFromIllness())) {
            return tr("Gentler than your usual, as it should be while you recover.");
        }
        if (!wasHard && pulse == Direction::Lower) {
            return tr("Gentler than your usual, which is fine on a day like this.");
        }
        QString remark = wasHard ? tr("One day says very little.") : tr("When the aim is easy, that matters little.");
        if (context.comparison.efficiencyTrendShare.value_or(0) < 0) {
            remark = tr("The one before was hard going too, so keep an eye on it.");
        }
        return paragraph(
            {(isRide ? tr("%1 below your usual.") : tr("%1 slower than your usual.")).arg(gap(context, display)),
             remark});
    }

    /// The same pace or power as usual, at another pulse.
    static QString byPulse(const CoachContext& context)
    {
        const Delta& pulse = *context.comparison.heartRateBpm;
        const QString beats = Display::heartRate(std::abs(std::round(pulse.value) - std::round(pulse.usual)));
        const bool isRide = context.outing.sport == Sport::Cycling;
        if (pulse.direction == Direction::Higher) {
            return (isRide ? tr("Your usual power, but your heart rate was %1 higher.")
                           : tr("Your usual pace, but your heart rate was %1 higher."))
                .arg(beats);
        }
        return (isRide ? tr("Your usual power at a heart rate %1 lower: a good sign.")
                       : tr("Your usual pace at a heart rate %1 lower: a good sign."))
            .arg(beats);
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
        const Comparison& comparison = context.comparison;
        const auto pulse = comparison.heartRateBpm && !comparison.isPulseDoubtful()
                               ? std::optional(comparison.heartRateBpm->direction)
                               : std::nullopt;
        if (QString byWeather = WeatherWords(display).headline(comparison); !byWeather.isEmpty()) {
            return byWeather;
        }
        if (trend == PerformanceTrend::Stable) {
            return pulse.value_or(Direction::Stable) == Direction::Stable ? usual(context) : byPulse(context);
        }
        // Or the verdict would seem to gainsay the pace on the watch.
        const QString hills =
            comparison.isDecidedByHills
                ? tr("Worth %1 on the flat.").arg(display.output(comparison.output->value, Sport::Running))
                : QString();
        return paragraph({hills, trend == PerformanceTrend::Faster ? faster(context, pulse, display)
                                                                   : slower(context, pulse, display)});
    }

    static QString of(const CoachContext& context, const Display& display)
    {
        if (QString text = special(context, display); !text.isEmpty()) {
            return text;
        }
        const Outing& outing = context.outing;
        const QString done = paragraph(
            {work(context, display), context.record ? why::writeNewRecord(*context.record, display) : QString()});
        if (std::ranges::any_of(context.outlook.situation.flags, &Flag::isUrgent)) {
            return paragraph({done.isEmpty() ? tr("%1 done.").arg(extent(outing, display)) : done, warning(context)});
        }
        const bool isBrief = outing.wasHard() && outing.mainDurationS < Outing::shortestTrainingS;
        const bool saysAll = !done.isEmpty() && context.zoneVerdict != ZoneVerdict::TooHard &&
                             (outing.repeats || isBrief || context.record || !context.comparison.trend());
        return saysAll ? done : paragraph({done, verdict(context, display)});
    }

    static QString warning(const CoachContext& context)
    {
        const FlagKind kind = context.outlook.situation.flags.front().kind;
        if (kind == FlagKind::HighFatigue) {
            return tr("Now ease off: you are carrying a lot of fatigue.");
        }
        return kind == FlagKind::VolumeSpike ? tr("Now ease off: this week is far bigger than your recent ones.")
                                             : tr("Now it is time to ease off, given %1.").arg(Names::inSentence(kind));
    }

    static QString verdict(const CoachContext& context, const Display& display)
    {
        const Outing& outing = context.outing;
        const auto trend = context.comparison.trend();
        if (context.zoneVerdict == ZoneVerdict::TooHard) {
            return context.entry.thresholds.isFrom(ThresholdKind::Lthr, ThresholdSource::Estimate)
                       ? tr("Your heart rate looks high for an easy effort.")
                       : tr("Your heart rate was high for an easy effort.");
        }
        if (trend) {
            return compared(context, *trend, display);
        }
        if (outing.wasHard()) {
            return tr("%1, and a proper hard day's work.").arg(extent(outing, display));
        }
        if (context.zoneVerdict == ZoneVerdict::Right) {
            return tr("%1 at the right effort.").arg(extent(outing, display));
        }
        // A kind that was told from pace or power rests on more than the zones do.
        const bool ranHot = (outing.classification->source == KindSource::Assumed || !outing.output) &&
                            hadHighPulse(outing) && !context.entry.figures().heartRateFollowsCadence;
        return (ranHot ? tr("%1, at what looks like a hard effort.") : tr("%1 in the bank."))
            .arg(extent(outing, display));
    }
};

} // namespace

QString writeHeadline(const CoachContext& context, const Display& display)
{
    return HeadlineWords::of(context, display);
}

} // namespace debrief
