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
            return tr("The work is done. Run your own race.");
        case PlanReason::AfterRace:
            return m_plan.type ? tr("Keep it to %n easy minute(s): you are still recovering from your race.", nullptr,
                                    minutes())
                               : tr("Rest, and let the race leave your legs.");
        case PlanReason::UrgentFlags:
        case PlanReason::CautionFlag:
            return m_plan.type ? byFlag() : tr("Take the day off: more than one warning sign is up.");
        case PlanReason::RestDay:
            return paragraph({dayOff(), leeway()});
        case PlanReason::AfterBreak:
            return m_plan.type ? tr("Start again with %n easy minute(s).", nullptr, minutes()) : dayOff();
        case PlanReason::Taper:
            return m_plan.type
                       ? tr("Keep it to %n minute(s): the point now is fresh legs for your race.", nullptr, minutes())
                       : tr("Rest: the point now is fresh legs for your race.");
        case PlanReason::AfterHardDay:
            return tr("Go easy for %n minute(s): two demanding days in a row would cost more than they give.", nullptr,
                      minutes());
        case PlanReason::Building:
            return tr("You are coping well, so go a little longer than usual: %n minute(s).", nullptr, minutes());
        default:
            break;
        }
        return routine();
    }

private:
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
