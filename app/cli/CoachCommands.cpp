#include "cli/Command.h"
#include "coach/review/Cards.h"
#include "coach/wording/Display.h"
#include "coach/wording/Names.h"
#include "services/athlete/OpenLogbook.h"

namespace debrief {
namespace {

void printCard(QTextStream& out, const QString& title, QStringList lines)
{
    lines.removeAll(QString());
    if (!lines.isEmpty()) {
        out << printable(title + QLatin1String("\n  ") + lines.join(QLatin1String("\n  "))) << "\n\n";
    }
}

void printAdvice(QTextStream& out, const AdviceCard& card)
{
    printCard(out, card.title,
              {card.action, card.lead, card.target, card.rationale,
               QCoreApplication::translate("Cli", "%1: %2").arg(Names::of(card.confidence), card.confidenceReason)});
}

void printCards(QTextStream& out, const Entry& entry, const CoachCards& cards)
{
    printCard(out,
              QCoreApplication::translate("Cli", "%1, %2 (workout %3)")
                  .arg(cards.title, Display::date(entry.day), QString::number(entry.workout.id)),
              {cards.headline});
    printCard(out, QCoreApplication::translate("Cli", "Performance"),
              {cards.performance.insight, cards.performance.lastThree, cards.performance.setAside});
    printCard(out, QCoreApplication::translate("Cli", "HR & Efficiency"),
              {cards.heartRate.assessment, cards.heartRate.efficiencyTrend});
    printCard(out, QCoreApplication::translate("Cli", "Training Status"),
              QStringList{cards.status.form} + cards.status.flags +
                  QStringList{cards.status.adherence, cards.status.progression});
    printAdvice(out, cards.tomorrow);

    QStringList lines;
    for (const EyesOnItem& item : cards.eyesOn) {
        lines
            << QCoreApplication::translate("Cli", "%1: %2 (target: %3)").arg(item.title, item.currentValue, item.target)
            << QLatin1String("  ") + item.action << QLatin1String("  ") + item.whyItMatters;
    }
    printCard(out, QCoreApplication::translate("Cli", "Eyes On"), lines);
}

Result<ExitCode> runCoach(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all()).and_then([&](const Logbook& logbook) {
        return call.chosenEntry(logbook)
            .and_then([&](const Entry* entry) { return reviewWorkout(logbook, entry->workout.id); })
            .map([&](const CoachContext& context) {
                printCards(call.console.out, context.entry,
                           writeCards(context, logbook.profile.preferences.units, call.today()));
                return ExitCode::Success;
            });
    });
}

Result<ExitCode> runToday(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all()).map([&](const Logbook& logbook) {
        const TodayCards cards = writeToday(logbook, call.today(), call.today());
        printAdvice(call.console.out, cards.advice);
        if (cards.tomorrow) {
            printCard(call.console.out, QCoreApplication::translate("Cli", "Done today"), {cards.done});
            printAdvice(call.console.out, *cards.tomorrow);
        }
        return ExitCode::Success;
    });
}

} // namespace

Command coachCommand()
{
    return {.name = QStringLiteral("coach"),
            .operands = QStringLiteral("[ID]"),
            .summary = QCoreApplication::translate("Cli", "Show a workout's Coach Cards; by default the newest's"),
            .mostOperands = 1,
            .run = runCoach,
            .readsFigures = true};
}

Command todayCommand()
{
    return {.name = QStringLiteral("today"),
            .summary = QCoreApplication::translate("Cli", "Show what to do today, and why"),
            .run = runToday,
            .readsFigures = true};
}

} // namespace debrief
