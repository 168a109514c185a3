#include "cli/PlanText.h"

#include "cli/Command.h"
#include "coach/wording/Names.h"
#include "coach/wording/PlanWords.h"
#include "platform/Platform.h"

namespace debrief {
namespace {

QString planWeekHeading(const PlanWeek& week, bool hasRace, const Display& display)
{
    QStringList facts{QCoreApplication::translate("Cli", "Week of %1").arg(Display::date(mondayOf(week.days.first))),
                      Names::of(week.phase)};
    if (week.isLighter) {
        facts << QCoreApplication::translate("Cli", "Lighter week");
    }
    if (week.runM > 0) {
        facts << (hasRace ? QCoreApplication::translate("Cli", "%1 of running, the race included")
                          : QCoreApplication::translate("Cli", "%1 of running"))
                     .arg(display.wholeDistance(week.runM));
    }
    if (week.durationS > 0) {
        facts << QCoreApplication::translate("Cli", "%1 in all").arg(Display::duration(week.durationS));
    }
    if (week.doneRunM > 0) {
        facts << QCoreApplication::translate("Cli", "%1 already run").arg(display.wholeDistance(week.doneRunM));
    }
    return facts.join(QStringLiteral(" · "));
}

QStringList planDayLines(const PlanDay& day, const Display& display)
{
    QStringList lines;
    for (const PlannedSession& session : day.sessions()) {
        const SessionWords words = writeSession(session, display);
        const bool isRace = day.race && session.type.kind == WorkoutKind::Race;
        lines << QCoreApplication::translate("Cli", "%1: %2")
                     .arg(isRace ? writeRaceName(*day.race, display) : words.title, words.size);
        for (const QString& step : words.steps) {
            lines << QLatin1String("- ") + step;
        }
        lines << words.purpose;
    }
    if (lines.isEmpty()) {
        lines << QCoreApplication::translate("Cli", "Rest");
    }
    lines << writeDayNote(day, display);
    lines.removeAll(QString());

    // As the other commands take it.
    QString label = QStringLiteral("%1 %2  ").arg(QLocale().dayName(day.day.dayOfWeek(), QLocale::ShortFormat),
                                                  day.day.toString(Qt::ISODate));
    for (QString& line : lines) {
        line.prepend(std::exchange(label, QString(terminalColumns(label), u' ')));
    }
    return lines;
}

} // namespace

void printWholePlan(QTextStream& out, const TrainingPlan& plan, const Logbook& logbook)
{
    const Units units = logbook.profile.preferences.units;
    const Display display(units);
    printCard(out, QCoreApplication::translate("Cli", "Your plan"), {writePlanBasis(plan, display)});
    printCard(out, QCoreApplication::translate("Cli", "Take note"), writePlanWarnings(plan, display));
    printCard(out, QCoreApplication::translate("Cli", "What has changed"),
              writePlanChanges(changesIn(plan, logbook), display));
    printPlanWeeks(out, plan, {QDate(), latestDay()}, units);
}

void printPlanWeeks(QTextStream& out, const TrainingPlan& plan, DateRange days, Units units)
{
    const Display display(units);
    for (const PlanWeek& week : plan.weeks) {
        if (week.days.last < days.first || week.days.first > days.last) {
            continue;
        }
        QStringList lines;
        bool hasRace = false;
        for (const PlanDay& day : plan.days) {
            if (week.days.contains(day.day)) {
                lines << planDayLines(day, display);
                hasRace = hasRace || (day.race && !day.sessions().empty());
            }
        }
        printCard(out, planWeekHeading(week, hasRace, display), lines);
    }
}

} // namespace debrief
