#include "coach/wording/Names.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/Writers.h"

#include <QLocale>

#include <algorithm>

namespace debrief {
namespace {

/// What a coach would say first about a day, in plain words.
class LeadWords {
    Q_DECLARE_TR_FUNCTIONS(LeadWords)

public:
    explicit LeadWords(const Outlook& outlook)
        : m_situation(outlook.situation)
        , m_plan(outlook.prescription)
    {
    }

    [[nodiscard]] QString lead() const
    {
        switch (m_plan.reason) {
        case PlanReason::Illness:
            return m_plan.type
                       ? tr("Come back gently: %n easy minute(s), and only if you feel well.", nullptr, minutes())
                       : tr("Rest: getting well comes first.");
        case PlanReason::RaceDay:
            return byRaceDay();
        case PlanReason::AfterRace:
            return m_plan.type ? tr("Keep it to %n easy minute(s): you are still recovering from your race.", nullptr,
                                    minutes())
                               : tr("Rest, and let the race leave your legs.");
        case PlanReason::UrgentFlags:
        case PlanReason::CautionFlag:
            return m_plan.type ? byFlag() : tr("Take the day off: more than one warning sign is up.");
        case PlanReason::RestDay:
            return paragraph({dayOff(), need(), leeway()});
        case PlanReason::AfterBreak:
            return m_situation.comeback && m_situation.comeback->daysBack > 0
                       ? tr("Keep it to %n easy minute(s): you are still finding your legs after the break.", nullptr,
                            minutes())
                       : tr("Start again with %n easy minute(s).", nullptr, minutes());
        case PlanReason::Taper:
        case PlanReason::BeforeTuneUp:
            return m_plan.type ? tr("Do no more than this: the point now is fresh legs for your race.")
                               : tr("Rest: the point now is fresh legs for your race.");
        case PlanReason::AfterHardDay:
            return tr("Go easy for %n minute(s): two demanding days in a row would cost more than they give.", nullptr,
                      minutes());
        case PlanReason::Building:
            return tr("You are coping well, so go a little longer than usual: %1.")
                .arg(Display::duration(minutes() * secondsPerMinute));
        case PlanReason::Pain:
            return byPain();
        case PlanReason::FeelingLow:
            return m_plan.type
                       ? tr("You do not feel good, so keep it to %n easy minute(s), or leave it.", nullptr, minutes())
                       : tr("You feel rough, so take the day off. One day costs nothing.");
        case PlanReason::Blocked:
            return tr("You blocked this day.");
        case PlanReason::Skipped:
            return tr("You skipped this session. There is nothing to make up.");
        case PlanReason::Moved:
            return m_plan.type ? tr("You moved this session here.") : tr("You moved this day's session.");
        case PlanReason::LighterWeek:
            return tr("This is a lighter week, in which the training sinks in.");
        case PlanReason::LoadLimit:
            return m_plan.type ? tr("Less than planned: more would be too much for this week.")
                               : tr("Take the day off: any more would be too much for this week.");
        case PlanReason::Planned:
            return planned();
        case PlanReason::Routine:
            break;
        }
        return routine();
    }

private:
    [[nodiscard]] QString byRaceDay() const
    {
        if (m_situation.pain) {
            return tr("It is race day, but you have reported pain. Not starting is a sound choice; if you do, stop "
                      "when it grows.");
        }
        return m_situation.race->race.priority == RacePriority::A
                   ? tr("The work is done. Run your own race.")
                   : tr("A race on the way: see where you stand, and practise your routine.");
    }

    /// Never a diagnosis.
    [[nodiscard]] QString byPain() const
    {
        const ActivePain& pain = *m_situation.pain;
        if (pain.limit == PainLimit::NoRunning) {
            return paragraph(
                {m_plan.type ? tr("No running. %n easy minute(s) of this are fine only if it does not hurt.", nullptr,
                                  minutes())
                             : tr("No running for now."),
                 pain.isLasting ? tr("The pain has lasted over a week: have it seen by a doctor or a physiotherapist.")
                                : tr("Pain of %1 out of 10 should be seen by a doctor or a physiotherapist.")
                                      .arg(pain.spell.latest)});
        }
        if (pain.spell.clearedOn.isValid()) {
            return tr("The pain has eased: try %n easy minute(s), and stop if it returns.", nullptr, minutes());
        }
        return tr("You have reported pain, so nothing hard or long: %n easy minute(s), and stop if it grows.", nullptr,
                  minutes());
    }

    [[nodiscard]] QString planned() const
    {
        if (!m_plan.type) {
            return paragraph({tr("%1 is a rest day in your plan.").arg(weekday()), need()});
        }
        if (m_plan.type->kind < WorkoutKind::Long || m_plan.type->sport != Sport::Running) {
            return routine();
        }
        return isHard(m_plan.type->kind) ? tr("One of the week's key sessions, and nothing speaks against it.")
                                         : tr("The week's long run: start slower than you think you need to.");
    }

    [[nodiscard]] int minutes() const { return m_plan.durationMin; }

    [[nodiscard]] QString weekday() const { return QLocale().standaloneDayName(m_situation.day.dayOfWeek()); }

    [[nodiscard]] QString byFlag() const
    {
        switch (std::ranges::find_if(m_situation.flags, &Flag::callsForEasingOff)->kind) {
        case FlagKind::HighFatigue:
            return tr("Keep it to %n easy minute(s): you are carrying a lot of fatigue.", nullptr, minutes());
        case FlagKind::VolumeSpike:
            return tr("Keep it to %n easy minute(s): this week is already your biggest in six.", nullptr, minutes());
        case FlagKind::HrvDeclining:
            return tr("Keep it to %n easy minute(s): your HRV has been low for several nights.", nullptr, minutes());
        case FlagKind::IntensityHeavy:
            return tr("Keep it to %n easy minute(s): much of this week has been hard already.", nullptr, minutes());
        case FlagKind::SleepDebt:
            return tr("Keep it to %n easy minute(s): you have been short of sleep this week.", nullptr, minutes());
        case FlagKind::RestingHrUp:
            return tr("Keep it to %n easy minute(s): your resting heart rate is up.", nullptr, minutes());
        default:
            return tr("Keep it to %n easy minute(s): your long run was a big step up.", nullptr, minutes());
        }
    }

    [[nodiscard]] QString dayOff() const
    {
        switch (m_situation.schedule.source) {
        case WeekSource::Athlete:
            return tr("%1 is a rest day in your training week.").arg(weekday());
        case WeekSource::Inferred:
            return tr("%1 is usually your day off.").arg(weekday());
        case WeekSource::Irregular:
            break;
        }
        return m_situation.followsDemandingDay ? tr("Take a day off after that demanding workout.")
                                               : tr("You have trained as often as you usually do, so a day off fits.");
    }

    [[nodiscard]] QString need() const
    {
        return std::ranges::any_of(m_situation.flags, &Flag::isUrgent) ? tr("Take it in full: you need it.")
                                                                       : QString();
    }

    [[nodiscard]] QString leeway() const
    {
        return m_plan.optionalEasyMin
                   ? tr("You are fresh, so %n easy minute(s) would do no harm.", nullptr, *m_plan.optionalEasyMin)
                   : QString();
    }

    [[nodiscard]] QString routine() const
    {
        const WorkoutKind kind = m_plan.type->kind;
        if (kind < WorkoutKind::Long) {
            return m_situation.followsDemandingDay ? tr("An easy day, to take in the last workout.")
                                                   : tr("An easy day: stay at a pace at which you could talk.");
        }
        if (m_situation.schedule.source == WeekSource::Irregular) {
            return isHard(kind) ? tr("A hard workout is due, and nothing speaks against it.")
                                : tr("A long one is due, and nothing speaks against it.");
        }
        return (isHard(kind) ? tr("%1 is your day for a hard workout, and nothing speaks against it.")
                             : tr("%1 is your long day, and nothing speaks against it."))
            .arg(weekday());
    }

    const Situation& m_situation;
    const Prescription& m_plan;
};

} // namespace

QString writeLead(const Outlook& outlook)
{
    return LeadWords(outlook).lead();
}

} // namespace debrief
