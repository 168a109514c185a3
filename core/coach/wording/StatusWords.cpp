#include "coach/wording/Names.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/Writers.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr std::size_t flagsOnStatus = 2;
constexpr int fewestForSteady = 6;

class StatusWords {
    Q_DECLARE_TR_FUNCTIONS(StatusWords)

public:
    static QString band(const Fatigue& fatigue, bool isPlain)
    {
        const QString tsb = Display::signedNumber(fatigue.tsb);
        switch (fatigue.band) {
        case FormBand::Fresh:
            return tr("Form (TSB) is %1: you are fresh.").arg(tsb);
        case FormBand::SlightlyFatigued:
            if (!isPlain && std::round(fatigue.tsb) > 0) {
                return tr("Form (TSB) is %1: only slightly fatigued, and close to fresh.").arg(tsb);
            }
            return (isPlain ? tr("Form (TSB) is %1: slightly fatigued.")
                            : tr("Form (TSB) is %1: slightly fatigued, as steady training leaves you."))
                .arg(tsb);
        case FormBand::ModerateFatigue:
            return (isPlain ? tr("Form (TSB) is %1: moderate fatigue.")
                            : tr("Form (TSB) is %1: moderate fatigue, which is normal in a solid week."))
                .arg(tsb);
        case FormBand::HighFatigue:
            break;
        }
        return tr("Form (TSB) is %1: high fatigue.").arg(tsb);
    }

    static QString trend(const Fatigue& fatigue)
    {
        if (!fatigue.trend) {
            return {};
        }
        const QString before = Display::signedNumber(*fatigue.tsbSevenDaysAgo);
        if (fatigue.trend == FormTrend::Stable) {
            return tr("→ Stable: it was %1 a week before.").arg(before);
        }
        return (fatigue.trend == FormTrend::Improving ? tr("↗ Up from %1 a week before.")
                                                      : tr("↘ Down from %1 a week before."))
            .arg(before);
    }

    static QString form(const Situation& situation)
    {
        if (!situation.fatigue) {
            return tr("Debrief is still learning your training. Fitness and form appear in %n day(s).", nullptr,
                      daysWithoutTsb + 1 - situation.daysOfHistory);
        }
        // Reassurance would contradict a warning on the next card, and odd workouts are no steady training.
        const bool isPlain = std::ranges::any_of(situation.flags, &Flag::callsForEasingOff) ||
                             situation.isReturningFromIllness() || situation.raceRecovery ||
                             situation.recentWorkoutCount < fewestForSteady;
        return paragraph({band(*situation.fatigue, isPlain), trend(*situation.fatigue)});
    }

    static QString adherence(const Situation& situation)
    {
        const Schedule& schedule = situation.schedule;
        const int done = schedule.doneInSevenDays;
        if (!schedule.adherence()) {
            return {};
        }
        if (schedule.source != WeekSource::Athlete) {
            return tr("%n workout(s) in seven days; your usual is %1.", nullptr, done).arg(*schedule.plannedPerWeek);
        }
        return (done < *schedule.plannedPerWeek
                    ? tr("%n workout(s) in seven days, of %1 planned. There is nothing to make up.", nullptr, done)
                    : tr("%n workout(s) in seven days, of %1 planned.", nullptr, done))
            .arg(*schedule.plannedPerWeek);
    }

    static QString hold(HoldUntil until)
    {
        switch (until) {
        case HoldUntil::EnoughHistory:
            return tr("No step up until there are four weeks of training to build on.");
        case HoldUntil::Well:
            return tr("No step up in training until you have been well for a week.");
        case HoldUntil::RecoveredFromRace:
            return tr("No step up in training until you have recovered from the race.");
        case HoldUntil::AfterRace:
            return tr("No step up in training before your race: the building is done.");
        case HoldUntil::FlagClears:
            return tr("No step up in training while a warning is up.");
        case HoldUntil::FormRecovers:
            return tr("No step up in training until form is back above %1.")
                .arg(Display::signedNumber(slightlyFatiguedAboveTsb));
        case HoldUntil::RoutineReturns:
            return tr("No step up in training until you have a few regular weeks behind you.");
        case HoldUntil::PainEases:
            return tr("No step up in training until the pain has gone.");
        case HoldUntil::AimChanges:
            return tr("No need to step up: this much training is enough for your aim.");
        case HoldUntil::AfterLighterWeek:
            return tr("No step up in training until this lighter week is over.");
        case HoldUntil::NextWeek:
            break;
        }
        return tr("You have already stepped up this week, so the next step can wait.");
    }

    static QString progression(const Progression& progression)
    {
        if (progression.until) {
            return hold(*progression.until);
        }
        if (progression.state == ProgressionState::AtCeiling) {
            return tr("At your ceiling of %1: keeping it there is enough.")
                .arg(Display::duration(progression.ceilingMin * secondsPerMinute));
        }
        if (progression.subject.kind != WorkoutKind::Long) {
            return tr("Building: one easy workout this week can be a little longer.");
        }
        return progression.subject.sport == Sport::Running
                   ? tr("Building: your next long run can be a little longer.")
                   : tr("Building: your next long workout can be a little longer.");
    }

    static QString flag(const EyesOnItem& item) { return tr("%1: %2").arg(item.title, item.currentValue); }
};

} // namespace

StatusCard writeStatus(const Outlook& outlook, const Display& display)
{
    const Situation& situation = outlook.situation;
    StatusCard card{.fatigue = situation.fatigue,
                    .form = StatusWords::form(situation),
                    .adherence = StatusWords::adherence(situation),
                    .progression = StatusWords::progression(outlook.progression)};
    for (const Flag& flag : situation.flags | std::views::take(flagsOnStatus)) {
        card.flags << StatusWords::flag(writeFlag(flag, display));
    }
    return card;
}

} // namespace debrief
