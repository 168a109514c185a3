#include "coach/why/Answers.h"
#include "coach/wording/Names.h"
#include "coach/wording/PredictionWords.h"
#include "coach/wording/Sentences.h"

#include <QLocale>

#include <algorithm>

namespace debrief::why {
namespace {

QString listOf(const std::vector<Cause>& causes)
{
    QStringList names;
    for (const Cause& cause : causes) {
        names << Terms::nameOf(cause);
    }
    return QLocale().createSeparatedList(names);
}

/// The three questions that look ahead: fatigue, a race, and what if.
class OutlookWords {
    Q_DECLARE_TR_FUNCTIONS(OutlookWords)

public:
    static Answer fatigue(const FatigueCheck& check)
    {
        const Situation& situation = check.outlook.situation;
        const QString headline = lookUp<QString>(
            check.verdict,
            {{FatigueVerdict::EaseOff, tr("Yes: it is time to ease off.")},
             {FatigueVerdict::TakeCare, tr("Not quite, but take care.")},
             {FatigueVerdict::Watch, tr("No warning is up, though not everything is as usual.")},
             {FatigueVerdict::Fine, tr("No: nothing says that you are overdoing it.")},
             {FatigueVerdict::TooEarly, situation.isTooEarlyForForm()
                                            ? tr("Too early to tell: that takes more than two weeks of training.")
                                            : tr("Nothing to go by: the last four weeks hold no workout.")}});
        QStringList sentences;
        QStringList warnings;
        for (const Flag& flag : situation.flags) {
            if (flag.callsForEasingOff()) {
                warnings << Names::inSentence(flag.kind);
            }
        }
        if (!warnings.isEmpty()) {
            sentences << tr("That is because of %1.").arg(QLocale().createSeparatedList(warnings));
        }
        if (situation.pain) {
            sentences << tr("You have reported pain.");
        }
        if (situation.isReturningFromIllness()) {
            sentences << tr("You have lately been ill.");
        }
        if (situation.raceRecovery && check.verdict != FatigueVerdict::Fine) {
            sentences << tr("You are recovering from a race, so some of this is to be expected.");
        }
        for (const WeekReading& reading : check.readings) {
            if (reading.standing == Standing::Strained) {
                sentences << (reading.gauge == Gauge::Load ? tr("%1: %2, against your usual %3.")
                                                           : tr("%1 is %2 this week, against your usual %3."))
                                 .arg(Terms::nameOf(reading.gauge), Terms::figure(reading.gauge, reading.week),
                                      Terms::figure(reading.gauge, reading.normal->usual));
            }
        }
        const auto hasUsual = [](const WeekReading& reading) { return reading.standing.has_value(); };
        if (check.verdict == FatigueVerdict::Fine && std::ranges::any_of(check.readings, hasUsual)) {
            sentences << tr("None of this week's measures is on the wrong side of your usual range.");
        }
        if (situation.fatigue) {
            sentences << tr("Form (TSB) is %1: %2.")
                             .arg(Display::signedNumber(situation.fatigue->tsb),
                                  Names::of(situation.fatigue->band).toLower());
        }
        const QString basis =
            tr("Based on %n workout(s) in four weeks. Usual is your own range over the two months before this "
               "week.",
               nullptr, situation.recentWorkoutCount);
        return {headline, paragraph(sentences), situation.recentWorkoutCount > 0 ? basis : QString()};
    }

    static Answer race(const RacePlan& plan, Units units)
    {
        const QString taper =
            plan.taperFrom > plan.madeOn ? tr("The taper begins on %1.").arg(Display::date(plan.taperFrom)) : QString();
        const QString unsaved = plan.isSaved || plan.isPast || plan.days.empty()
                                    ? QString()
                                    : tr("Today's advice follows this plan only once the race is saved.");
        const auto efforts = static_cast<int>(plan.efforts.size());
        return {countdown(plan, units), paragraph({raceTime(plan.predicted, units), taper, projection(plan), unsaved}),
                efforts == 0
                    ? tr("The last three years hold no race or tempo run of about this distance to learn from.")
                    : tr("Compared with %n fast run(s) of about this distance. So few show what has worked, "
                         "not what is needed.",
                         nullptr, efforts)};
    }

    static Answer prediction(const Prediction& found, Units units)
    {
        if (found.outcome == Outcome::Race) {
            return raceEffort(found, units);
        }
        Answer answer = trainingRun(found, units);
        if (!found.paceSPerKm) {
            answer.body = paragraph({answer.body, raceTime(found.race, units)});
        }
        return answer;
    }

private:
    static QString raceTime(const std::optional<RacePrediction>& predicted, Units units)
    {
        return predicted ? tr("As a race, you could run %1 in about %2 (%3).")
                               .arg(Display(units).distance(predicted->distanceM, Sport::Running),
                                    PredictionWords::time(predicted->timeS), PredictionWords::range(*predicted))
                         : QString();
    }

    static QString expectedPace(const Prediction& found, const Terms& terms)
    {
        return tr("Expect about %1, most likely between %2 and %3.")
            .arg(terms.figure(*found.paceSPerKm),
                 terms.display().outputNumber(1000 / found.paceRange.low, Sport::Running),
                 terms.figure(found.paceRange.high));
    }

    static Answer raceEffort(const Prediction& found, Units units)
    {
        if (!found.race) {
            return {tr("No prediction for that race."),
                    predictedRangeM.contains(*found.scenario.distanceM)
                        ? PredictionWords::tooLittleRunning()
                        : tr("Races from 1500 m to the marathon can be predicted."),
                    {}};
        }
        return {
            expectedPace(found, Terms(Metric::Pace, Sport::Running, units)),
            paragraph({found.scenario.isRace ? QString() : tr("That would take all you have."),
                       raceTime(found.race, units),
                       found.ignored.empty()
                           ? QString()
                           : tr("That is for a flat course on a cool day. Left out: %1.").arg(listOf(found.ignored))}),
            PredictionWords(Display(units)).basis(*found.race)};
    }

    static Answer trainingRun(const Prediction& found, Units units)
    {
        const Terms terms(Metric::Pace, Sport::Running, units);
        const QString basis = terms.basis(found.basis);
        if (!found.paceSPerKm && found.untried == std::vector<Cause>{Condition::Effort}) {
            return {
                tr("No prediction for that heart rate."),
                tr("It is more than %1 beats from the average of any run in your last year.").arg(farthestUntriedBpm),
                basis};
        }
        if (!found.paceSPerKm && !found.untried.empty()) {
            return {tr("No prediction for a run so unlike yours."),
                    tr("Far beyond any run in your last year, so a figure would be a guess: %1.")
                        .arg(listOf(found.untried)),
                    basis};
        }
        if (!found.paceSPerKm) {
            return {tr("Too few runs yet to predict from."),
                    found.outcome == Outcome::NewSetting
                        ? tr("It takes %1 runs on that surface in the last year.").arg(fewestOfASetting)
                        : tr("It takes %1 comparable runs in the last year.").arg(fewestForPredictor),
                    basis};
        }
        const Scenario& run = found.scenario;
        const QString distance = terms.display().distance(*run.distanceM, Sport::Running);
        const QString time = Display::duration(found.durationS());
        QStringList sentences{
            found.basis.gauge == EffortGauge::HeartRate
                ? tr("That is for %1 at %2, in about %3.").arg(distance, Display::heartRate(*run.heartRateBpm), time)
                : tr("That is for an easy %1, in about %2.").arg(distance, time)};
        for (const Part& part : found.parts) {
            if (part.isNotable()) {
                sentences << tr("%1 makes it %2 than your recent average.")
                                 .arg(Terms::departureOf(part), terms.shift(part.percent));
            }
        }
        if (!found.ignored.empty()) {
            sentences << tr("Left out, as your runs have not shown an effect: %1.").arg(listOf(found.ignored));
        }
        if (!found.untried.empty()) {
            sentences
                << tr("Beyond anything in your last year, so trust the figure less: %1.").arg(listOf(found.untried));
        }
        return {expectedPace(found, terms), paragraph(sentences), basis};
    }

    static QString countdown(const RacePlan& plan, Units units)
    {
        const auto daysToGo = static_cast<int>(plan.madeOn.daysTo(plan.race.day));
        const QString distance = writeRaceDistance(plan.race.distanceM, units);
        if (daysToGo == 0) {
            return tr("%1 today.").arg(distance);
        }
        return (plan.isPast ? tr("%1 on %2, as it looked %n day(s) before.", nullptr, daysToGo)
                            : tr("%1 on %2, with %n day(s) to go.", nullptr, daysToGo))
            .arg(distance, Display::date(plan.race.day));
    }

    static QString projection(const RacePlan& plan)
    {
        if (plan.days.empty()) {
            return tr("A plan for each day appears eight weeks before the race.");
        }
        const auto form = plan.raceDayForm();
        if (!form) {
            return tr("There is too little recent training to project your form.");
        }
        const auto before = std::ranges::find(plan.precedents, Factor::Form, &Precedent::factor);
        if (before == plan.precedents.end()) {
            return tr("Following the coach until then brings your form (TSB) to %1 on race morning.")
                .arg(Display::signedNumber(*form));
        }
        return tr("Following the coach until then brings your form (TSB) to %1 on race morning; before your best "
                  "efforts it was %2.")
            .arg(Display::signedNumber(*form), Terms::span(Factor::Form, before->before));
    }
};

} // namespace

Answer writeFatigue(const FatigueCheck& check)
{
    return OutlookWords::fatigue(check);
}

Answer writeRacePlan(const RacePlan& plan, Units units)
{
    return OutlookWords::race(plan, units);
}

Answer writePrediction(const Prediction& prediction, Units units)
{
    return OutlookWords::prediction(prediction, units);
}

} // namespace debrief::why
