#include "coach/planning/SessionLibrary.h"
#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/WeatherWords.h"
#include "coach/wording/Writers.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

/// Past this, a gap is more likely a logbook that is out of date than a break.
constexpr int staleAfterDays = 60;

class AdviceWords {
    Q_DECLARE_TR_FUNCTIONS(AdviceWords)

public:
    AdviceWords(const Outlook& outlook, const Display& display)
        : m_outlook(outlook)
        , m_situation(outlook.situation)
        , m_plan(outlook.prescription)
        , m_display(display)
    {
    }

    [[nodiscard]] QString title(QDate today) const
    {
        if (m_situation.day == today) {
            // Last night may have changed the advice since, and two different answers must not both be "Today".
            return m_situation.knownOn < today ? tr("Yesterday's plan for today") : tr("Today");
        }
        return m_situation.day == today.addDays(1) ? tr("Tomorrow")
                                                   : tr("The day after: %1").arg(Display::date(m_situation.day));
    }

    [[nodiscard]] QString action() const
    {
        if (m_plan.reason == PlanReason::RaceDay) {
            return tr("Race day: %1").arg(m_display.distance(m_situation.race->race.distanceM, Sport::Running));
        }
        if (m_plan.sessions.empty()) {
            return m_plan.type ? tr("%1, %2").arg(Names::of(*m_plan.type), minutes()) : tr("Rest day");
        }
        return tr("%1, %2").arg(writeSession(m_plan.sessions.front(), m_display).title, minutes());
    }

    /// One of a single step is told by `target`, unless that would leave out its distance.
    [[nodiscard]] QStringList steps() const
    {
        if (m_plan.sessions.empty()) {
            return {};
        }
        const PlannedSession& session = m_plan.sessions.front();
        return session.blocks.size() > 1 || mainStepOf(session).distanceM ? writeSession(session, m_display).steps
                                                                          : QStringList();
    }

    [[nodiscard]] QString purpose() const
    {
        return m_plan.sessions.empty() ? QString() : writeSession(m_plan.sessions.front(), m_display).purpose;
    }

    [[nodiscard]] QString second() const
    {
        QStringList sentences;
        for (const PlannedSession& session : m_plan.sessions | std::views::drop(1)) {
            sentences << tr("Also: %1, %2.")
                             .arg(Names::of(session.type), Display::duration(session.durationMin * secondsPerMinute));
        }
        return paragraph(sentences);
    }

    [[nodiscard]] QString target() const
    {
        if (!m_plan.type) {
            return m_plan.reason == PlanReason::Illness ? tr("Start again only when you feel well.") : QString();
        }
        if (m_plan.reason == PlanReason::RaceDay) {
            return tr("Start a little slower than feels right, and enjoy it.");
        }
        if (isHard(m_plan.type->kind)) {
            return m_plan.output ? tr("Aim for %1 in the hard parts.").arg(outputRange())
                                 : tr("Warm up well, then go by feel: hard, but in control.");
        }
        if (m_plan.shape == SessionShape::FastFinish || m_plan.shape == SessionShape::MarathonPaceLong) {
            return tr("Hold back early, so that the fast part is controlled.");
        }
        if (m_plan.output && m_plan.heartRateCapBpm) {
            return tr("Aim for %1, and no more than %2.")
                .arg(outputRange(), Display::heartRate(*m_plan.heartRateCapBpm));
        }
        if (m_plan.heartRateCapBpm) {
            return tr("Aim for no more than %1.").arg(Display::heartRate(*m_plan.heartRateCapBpm));
        }
        return m_plan.output ? tr("Aim for %1.").arg(outputRange()) : tr("Keep it relaxed from start to finish.");
    }

    [[nodiscard]] std::optional<ValueRange> paceSPerKm() const
    {
        if (!m_plan.output || m_plan.type->sport != Sport::Running) {
            return std::nullopt;
        }
        const auto [fasterMps, slowerMps] = coarseOutputs();
        return ValueRange{metresPerKm / fasterMps, metresPerKm / slowerMps};
    }

    [[nodiscard]] QString rationale() const
    {
        switch (m_plan.reason) {
        case PlanReason::UrgentFlags:
            return byFlags();
        case PlanReason::Building:
            return tr("%1 because %2 and all signals are clear: this is the week's one step up.").arg(label(), form());
        case PlanReason::Routine:
            return byRoutine();
        case PlanReason::Illness:
        case PlanReason::Pain:
        case PlanReason::RaceDay:
        case PlanReason::AfterBreak:
            return byCircumstance();
        default:
            return paragraph({byCircumstance(), m_situation.fatigue ? tr("%1.").arg(form()) : QString()});
        }
    }

    [[nodiscard]] QString confidenceReason() const
    {
        switch (m_outlook.confidence.reason) {
        case ConfidenceReason::ClearSignals:
            return tr("Regular training, and signals that agree.");
        case ConfidenceReason::NoFormYet:
            return tr("There is less than two weeks of training to go by.");
        case ConfidenceReason::FewWorkouts:
            return m_situation.recentWorkoutCount == 0
                       ? tr("There is no workout from the last four weeks to go by.")
                       : tr("Only %n workout(s) in the last four weeks.", nullptr, m_situation.recentWorkoutCount);
        case ConfidenceReason::ManyFlags:
            return tr("Several different signals are up at once.");
        case ConfidenceReason::MixedSignals:
            return tr("Mixed signals: a strong workout beside a warning.");
        case ConfidenceReason::Habit:
            return tr("Only your habit calls for this day off.");
        case ConfidenceReason::IrregularWeek:
            break;
        }
        return tr("The last seven days held fewer workouts than a full week of yours.");
    }

private:
    [[nodiscard]] QString minutes() const { return Display::duration(m_plan.durationMin * secondsPerMinute); }

    [[nodiscard]] QString label() const
    {
        return m_plan.type ? tr("%1 (%2)").arg(Names::of(m_plan.label), minutes()) : Names::of(m_plan.label);
    }

    [[nodiscard]] QString form() const
    {
        return tr("TSB is %1 (%2)")
            .arg(Display::signedNumber(m_situation.fatigue->tsb), Names::of(m_situation.fatigue->band).toLower());
    }

    /// In steps of five seconds or watts, as nobody aims more exactly; the lower number first.
    [[nodiscard]] std::pair<double, double> coarseOutputs() const
    {
        const Sport sport = m_plan.type->sport;
        const auto coarse = [](double value) { return std::round(value / 5) * 5; };
        const double unitM = m_display.paceDistanceM(sport);
        const auto [low, high] = *m_plan.output;
        return sport == Sport::Cycling ? std::pair(coarse(low), coarse(high))
                                       : std::pair(unitM / coarse(unitM / high), unitM / coarse(unitM / low));
    }

    [[nodiscard]] QString outputRange() const
    {
        const Sport sport = m_plan.type->sport;
        const auto [first, last] = coarseOutputs();
        return tr("%1 to %2").arg(m_display.outputNumber(first, sport), m_display.output(last, sport));
    }

    /// The flags that bear on the day, leaving out the one that the form already names.
    [[nodiscard]] QString flagList() const
    {
        QStringList names;
        for (const Flag& flag : m_situation.flags) {
            const bool bears = m_plan.reason == PlanReason::UrgentFlags ? flag.isUrgent() : flag.callsForEasingOff();
            if (bears && flag.kind != FlagKind::HighFatigue) {
                names << Names::inSentence(flag.kind);
            }
        }
        return names.join(tr(" + "));
    }

    [[nodiscard]] QString byFlags() const
    {
        if (!m_situation.fatigue) {
            return tr("%1 because of %2.").arg(label(), flagList());
        }
        return flagList().isEmpty() ? tr("%1 because %2.").arg(label(), form())
                                    : tr("%1 because %2 + %3.").arg(label(), form(), flagList());
    }

    [[nodiscard]] QString byRoutine() const
    {
        if (!m_situation.fatigue) {
            return (m_plan.type->kind > WorkoutKind::Easy
                        ? tr("%1 because it is due in your training week.")
                        : tr("%1 because easy is the safe choice while Debrief learns your training."))
                .arg(label());
        }
        if (!flagList().isEmpty()) {
            return tr("%1 because %2, and no more than that given %3.").arg(label(), form(), flagList());
        }
        return m_situation.flags.empty() ? tr("%1 because %2 and signals are clear.").arg(label(), form())
                                         : tr("%1 because %2 and nothing calls for easing off.").arg(label(), form());
    }

    [[nodiscard]] QString byRestDay() const
    {
        switch (m_situation.schedule.source) {
        case WeekSource::Athlete:
            return tr("%1 because your training week has a rest day here.").arg(label());
        case WeekSource::Inferred:
            return tr("%1 because you usually take this weekday off.").arg(label());
        case WeekSource::Irregular:
            break;
        }
        return tr("%1 because a day off fits after your recent training.").arg(label());
    }

    [[nodiscard]] QString byBreak() const
    {
        if (!m_situation.isOnBreak()) {
            return paragraph({tr("%1 because you are easing back in after %n day(s) without a run.", nullptr,
                                 m_situation.comeback->breakDays)
                                  .arg(label()),
                              m_situation.fatigue ? tr("%1.").arg(form()) : QString()});
        }
        if (*m_situation.daysOff > staleAfterDays) {
            return tr("%1 because your last run, ride or swim here is from %2. If you have trained since, import it "
                      "for better "
                      "advice.")
                .arg(label(), Display::date(m_situation.day.addDays(-1 - *m_situation.daysOff)));
        }
        return paragraph(
            {tr("%1 because you are easing back in after %n day(s) off.", nullptr, *m_situation.daysOff).arg(label()),
             m_situation.fatigue ? tr("%1.").arg(form()) : QString()});
    }

    [[nodiscard]] QString byCircumstance() const
    {
        switch (m_plan.reason) {
        case PlanReason::Illness:
            return m_plan.type ? tr("%1 because you are easing back in after illness.").arg(label())
                               : tr("%1 because getting well comes first.").arg(label());
        case PlanReason::RaceDay:
            return tr("It is race day. Start no faster than you can finish.");
        case PlanReason::AfterRace:
            return tr("%1 because this is day %2 of %3 of recovery from your race.")
                .arg(label())
                .arg(m_situation.raceRecovery->dayNumber)
                .arg(m_situation.raceRecovery->totalDays);
        case PlanReason::AfterBreak:
            return byBreak();
        case PlanReason::Taper:
            return tr("%1 because you are tapering, with %n day(s) to your race.", nullptr,
                      static_cast<int>(m_situation.day.daysTo(m_situation.goalRace->day)))
                .arg(label());
        case PlanReason::BeforeTuneUp:
            return tr("%1 because you race in %n day(s).", nullptr, m_situation.race->daysToGo).arg(label());
        case PlanReason::Pain:
            return tr("%1 because you reported pain of %2 out of 10 on %3.")
                .arg(label())
                .arg(m_situation.pain->spell.latest)
                .arg(Display::date(m_situation.pain->spell.reported.last));
        case PlanReason::FeelingLow:
            return tr("%1 because you rated how you feel at %2 out of 5.").arg(label()).arg(*m_situation.feel);
        case PlanReason::Blocked:
        case PlanReason::Skipped:
        case PlanReason::Moved:
            return tr("%1 because you changed this day of the plan.").arg(label());
        case PlanReason::LighterWeek:
            return tr("%1 because a lighter week follows each three of building.").arg(label());
        case PlanReason::LoadLimit:
            return tr("%1 because more would be too big a step up in load.").arg(label());
        case PlanReason::Planned:
            return m_plan.type ? tr("%1 because it is in this week's plan (%2).").arg(label(), Names::of(m_plan.phase))
                               : tr("%1 because this week's plan has a day off here.").arg(label());
        case PlanReason::CautionFlag:
            return tr("%1, and easy instead of what was planned, because of %2.").arg(label(), flagList());
        case PlanReason::AfterHardDay:
            return tr("%1, and easy instead of what was planned, because it follows a demanding day.").arg(label());
        default:
            return byRestDay();
        }
    }

    const Outlook& m_outlook;
    const Situation& m_situation;
    const Prescription& m_plan;
    const Display& m_display;
};

} // namespace

AdviceCard writeAdvice(const Outlook& outlook, const Display& display, QDate today)
{
    const AdviceWords words(outlook, display);
    return {.day = outlook.situation.day,
            .title = words.title(today),
            .type = outlook.prescription.type,
            .label = outlook.prescription.label,
            .durationMin = outlook.prescription.durationMin,
            .action = words.action(),
            .lead = paragraph({WeatherWords(display).danger(outlook.forecast), writeLead(outlook),
                               WeatherWords(display).slowing(outlook.forecast)}),
            .target = words.target(),
            .paceSPerKm = words.paceSPerKm(),
            .rationale = words.rationale(),
            .sessions = outlook.prescription.sessions,
            .steps = words.steps(),
            .purpose = words.purpose(),
            .second = words.second(),
            .confidence = outlook.confidence.level,
            .confidenceReason = words.confidenceReason()};
}

} // namespace debrief
