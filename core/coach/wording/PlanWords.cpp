#include "coach/wording/PlanWords.h"

#include "coach/wording/Names.h"
#include "coach/wording/PredictionWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/WeatherWords.h"
#include "coach/wording/Writers.h"

#include <QLocale>

namespace debrief {
namespace {

class PlanWriter {
    Q_DECLARE_TR_FUNCTIONS(PlanWriter)

public:
    explicit PlanWriter(const Display& display)
        : m_display(display)
    {
    }

    [[nodiscard]] static QString note(const PlanDay& day)
    {
        switch (day.outlook.prescription.reason) {
        case PlanReason::RestDay:
        case PlanReason::Routine:
        case PlanReason::Planned:
        case PlanReason::LighterWeek:
        case PlanReason::Taper:
            return {};
        case PlanReason::RaceDay:
            return day.outlook.situation.pain ? writeLead(day.outlook) : QString();
        default:
            return writeLead(day.outlook);
        }
    }

    [[nodiscard]] QString basis(const TrainingPlan& plan) const
    {
        if (std::ranges::count(plan.warnings, PlanWarningKind::TooLittleHistory, &PlanWarning::kind) > 0) {
            return {};
        }
        double peakM = 0;
        for (const PlanWeek& week : plan.weeks) {
            if (week.runM == 0) {
                continue; // All of it is behind the athlete.
            }
            peakM = std::max(
                peakM, week.runM + week.doneRunM -
                           (plan.goalRace && week.days.contains(plan.goalRace->day) ? plan.goalRace->distanceM : 0));
        }
        double longestM = 0;
        for (const PlanDay& day : plan.days) {
            longestM = std::max(longestM,
                                day.race || day.sessions().empty() ? 0 : day.sessions().front().distanceM.value_or(0));
        }
        if (longestM == 0 && plan.goalRace) {
            return {};
        }
        if (longestM == 0) {
            return tr("It follows your usual week, and is made afresh each day from what you really did.");
        }
        const QString start = plan.recentLongestM > 0 ? tr("You have run %1 a week lately, and %2 at the longest.")
                                                            .arg(m_display.wholeDistance(plan.recentWeeklyM),
                                                                 m_display.wholeDistance(plan.recentLongestM))
                                                      : tr("The last 30 days hold no run, so it starts small.");
        const bool isTaper = plan.days.front().outlook.prescription.phase == Phase::Taper;
        return paragraph({start, isTaper
                                     ? tr("The building is done: what is left is the taper.")
                                     : tr("The biggest week ahead has %1, and the longest run %2.")
                                           .arg(m_display.wholeDistance(peakM), m_display.wholeDistance(longestM))});
    }

    [[nodiscard]] QString warning(const PlanWarning& warning) const
    {
        switch (warning.kind) {
        case PlanWarningKind::TooLittleHistory:
            return tr("There is too little recent training to plan weeks from: that takes two weeks and six workouts. "
                      "Import what you have done, or go by these few days for now.");
        case PlanWarningKind::RaceTooSoon:
            return tr("This race comes too soon. Growing gradually, your longest run reaches %1, where it calls for %2 "
                      "or "
                      "more. The plan does not cram: choose a later or a shorter race, or expect to walk parts of it.")
                .arg(m_display.wholeDistance(warning.reached), m_display.wholeDistance(warning.wanted));
        case PlanWarningKind::GoalOutOfReach:
            return tr("Your goal of %1 looks out of reach by then: your running so far points to %2. The paces follow "
                      "your fitness, not the goal.")
                .arg(Display::clock(warning.wanted), PredictionWords::time(warning.reached));
        case PlanWarningKind::RaceFarOff:
            return tr("Your race is over a year away. Until it is nearer, the plan covers four weeks at a time.");
        case PlanWarningKind::BeyondMarathon:
            break;
        }
        return tr("This is the training for a marathon. Debrief knows nothing of what a longer race asks beyond that.");
    }

    [[nodiscard]] QStringList changes(const PlanChanges& all) const
    {
        constexpr double sameWithinShare = 0.08;
        QStringList lines;
        if (!all.days.empty() &&
            std::abs(all.doneM - all.plannedM) > std::max(1000.0, sameWithinShare * all.plannedM)) {
            lines << (all.doneM < all.plannedM
                          ? tr("Since %1 you have run %2 of the %3 planned. There is nothing to catch up on: the plan "
                               "goes on from "
                               "there.")
                          : tr("Since %1 you have run %2, more than the %3 planned, and the plan allows for that."))
                         .arg(Display::date(all.since), m_display.wholeDistance(all.doneM),
                              m_display.wholeDistance(all.plannedM));
        }
        const auto lacksCause = [](const PlanChange& change) { return note(change.now).isEmpty(); };
        if (lines.isEmpty() && std::ranges::any_of(all.days, lacksCause)) {
            lines << tr("The days and kinds of your workouts since %1 have reshaped the week.")
                         .arg(Display::date(all.since));
        }
        for (const PlanChange& change : all.days) {
            const auto& sessions = change.now.sessions();
            const QString now = outline(sessions.empty() ? nullptr : &sessions.front());
            lines << paragraph({tr("%1: %2 (was: %3).")
                                    .arg(QLocale().standaloneDayName(change.now.day.dayOfWeek()), now,
                                         outline(change.before ? &*change.before : nullptr)),
                                note(change.now)});
        }
        return lines;
    }

private:
    [[nodiscard]] static QString outline(const SessionOutline* session)
    {
        return session == nullptr ? tr("Rest day")
                                  : tr("%1, %2").arg(Names::of(session->type),
                                                     Display::duration(session->durationMin * secondsPerMinute));
    }

    const Display& m_display;
};

} // namespace

QString writeRaceName(const Race& race, const Display& display)
{
    return race.name.isEmpty() ? PredictionWords(display).distance(race.distanceM) : race.name;
}

QString writeDayNote(const PlanDay& day, const Display& display)
{
    const WeatherWords weather(display);
    return paragraph(
        {PlanWriter::note(day), weather.danger(day.outlook.forecast), weather.slowing(day.outlook.forecast)});
}

QString writePlanBasis(const TrainingPlan& plan, const Display& display)
{
    return PlanWriter(display).basis(plan);
}

QStringList writePlanWarnings(const TrainingPlan& plan, const Display& display)
{
    QStringList lines;
    for (const PlanWarning& warning : plan.warnings) {
        lines << PlanWriter(display).warning(warning);
    }
    return lines;
}

QStringList writePlanChanges(const PlanChanges& changes, const Display& display)
{
    return PlanWriter(display).changes(changes);
}

} // namespace debrief
