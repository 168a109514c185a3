#include "ui/plan/PlanCells.h"

#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
#include "ui/log/CalendarModel.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Labels.h"

namespace debrief::ui {

PlanCell PlanCells::of(const ShownPlan& shown, QDate day)
{
    const PlanDay* found = shown.plan.on(day);
    PlanCell cell = found != nullptr ? planned(shown, *found) : done(shown, day);
    cell.date = day.day() == 1 ? QLocale().toString(day, tr("d MMM")) : QString::number(day.day());
    if (day == shown.today) {
        cell.date = tr("Today");
    }
    cell.description = dotted({Display::date(day), cell.description, cell.mark});
    return cell;
}

PlanCell PlanCells::done(const ShownPlan& shown, QDate day)
{
    if (const auto missed = shown.missed.find(day); missed != shown.missed.end()) {
        return {.title = tr("Missed"),
                .description = dotted({tr("Missed"), writeSession(missed->second, shown.display()).title})};
    }
    const Outing* outing = shown.doneOn(day);
    if (outing == nullptr) {
        return {};
    }
    const Sport sport = outing->sport;
    const auto& kind = outing->classification;
    const QString extent = LogWords::extent(volumeIn(*shown.logbook, {day, day}, sport), sport, shown.display());
    return {.title = kind && kind->source != KindSource::Assumed ? Names::of(kind->kind) : Names::of(sport),
            .gist = extent,
            .iconName = sport == Sport::Running ? "check" : iconNameOf(sport),
            .ink = Ink::Faint,
            .description = dotted({tr("Done"), Names::of(sport), extent})};
}

PlanCell PlanCells::planned(const ShownPlan& shown, const PlanDay& day)
{
    const std::optional<DayChangeKind> change = shown.changeOn(day.day);
    if (day.sessions().empty()) {
        const QString title =
            lookUp<QString>(change.value_or(DayChangeKind::Moved), {{DayChangeKind::Moved, tr("Rest")},
                                                                    {DayChangeKind::Skipped, tr("Skipped")},
                                                                    {DayChangeKind::Blocked, tr("Blocked")}});
        return {.title = title, .mark = change == DayChangeKind::Moved ? tr("Moved") : QString(), .description = title};
    }
    const PlannedSession& main = day.sessions().front();
    const SessionWords words = writeSession(main, shown.display());
    PlanCell cell{.title = Names::of(main.type.kind),
                  .gist = words.gist,
                  .mark = change == DayChangeKind::Moved ? tr("Moved") : QString(),
                  .iconName = main.type.sport == Sport::Running ? QString() : iconNameOf(main.type.sport),
                  .ink = inkOfKind(main.type.kind),
                  .description = dotted({titleOf(day, shown.display()), words.size})};
    if (day.race) {
        cell.iconName = "flag";
    }
    if (day.sessions().size() > 1) {
        cell.mark = tr("+ %1").arg(Names::of(day.sessions().back().type.sport));
    }
    return cell;
}

QString PlanCells::shortDate(QDate day)
{
    return QLocale().toString(day, tr("ddd d MMM"));
}

QString PlanCells::titleOf(const PlanDay& day, const Display& display)
{
    if (day.sessions().empty()) {
        return tr("Rest day");
    }
    const PlannedSession& main = day.sessions().front();
    return day.race && main.type.kind == WorkoutKind::Race ? writeRaceName(*day.race, display)
                                                           : writeSession(main, display).title;
}

QString PlanCells::nameOf(const PlanWeek& week)
{
    return week.isLighter ? tr("Lighter week") : Names::of(week.phase);
}

QString PlanCells::headingOf(const PlanWeek& week, const TrainingPlan& plan)
{
    return plan.goalRace && week.days.contains(plan.goalRace->day) ? tr("Race week") : nameOf(week);
}

QString PlanCells::sizeOf(const PlanWeek& week, const Display& display)
{
    const double runM = week.runM + week.doneRunM;
    if (runM > 0) {
        return display.wholeDistance(runM);
    }
    return week.durationS > 0 ? Display::duration(week.durationS) : "–";
}

QString PlanCells::describeWeek(const PlanWeek& week, const Display& display)
{
    return dotted(
        {tr("Week of %1").arg(shortDate(mondayOf(week.days.first))), Names::of(week.phase),
         week.isLighter ? nameOf(week) : QString(), sizeOf(week, display),
         week.doneRunM > 0 ? tr("%1 of it done").arg(display.wholeDistance(week.doneRunM)) : QString(),
         week.durationS > 0 ? tr("%1 of training planned").arg(Display::duration(week.durationS)) : QString()});
}

Ink PlanCells::inkOfWeek(const PlanWeek& week)
{
    const bool isEasier = week.isLighter || week.phase == Phase::Taper || week.phase == Phase::Race ||
                          week.phase == Phase::Recovery || week.phase == Phase::Return;
    return isEasier ? Ink::Zone1 : Ink::Accent;
}

} // namespace debrief::ui
