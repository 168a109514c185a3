#include "cli/WeatherCommands.h"
#include "coach/review/Cards.h"
#include "coach/wording/Display.h"
#include "coach/wording/LogWords.h"
#include "coach/wording/Names.h"
#include "coach/wording/SetbackWords.h"
#include "coach/wording/WeekWords.h"
#include "services/athlete/OpenLogbook.h"
#include "services/plan/KeepAdvice.h"

namespace debrief {
namespace {

void printAdvice(QTextStream& out, const AdviceCard& card)
{
    QStringList lines{card.action, card.lead, card.target};
    for (const QString& step : card.steps) {
        lines << QLatin1String("- ") + step;
    }
    lines << card.purpose << card.second << card.rationale
          << QCoreApplication::translate("Cli", "%1: %2").arg(Names::of(card.confidence), card.confidenceReason);
    printCard(out, card.title, lines);
}

void printCards(QTextStream& out, const Entry& entry, const CoachCards& cards)
{
    printCard(out,
              QCoreApplication::translate("Cli", "%1, %2 (workout %3)")
                  .arg(cards.title, Display::date(entry.day), QString::number(entry.workout.id)),
              {cards.headline});
    printCard(out, QCoreApplication::translate("Cli", "Performance"),
              {cards.performance.planned, cards.performance.insight, cards.performance.lastThree,
               cards.performance.setAside});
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
                creditWeather(call.console.out, logbook);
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
        keepAdvice(call.database, logbook, call.today());
        if (const auto worn = wornOutShoe(logbook, call.today())) {
            printCard(call.console.out, QCoreApplication::translate("Cli", "Shoes"),
                      {LogWords::shoeReminder(*worn, Display(logbook.profile.preferences.units))});
        }
        creditWeather(call.console.out, logbook);
        return ExitCode::Success;
    });
}

void printWeek(QTextStream& out, const WeekCard& card)
{
    QStringList lines{card.headline, card.remark};
    for (const auto& [name, done, usual] : card.rows) {
        lines
            << (usual.isEmpty()
                    ? QCoreApplication::translate("Cli", "%1: %2").arg(name, done)
                    : QCoreApplication::translate("Cli", "%1: %2 (%3: %4)").arg(name, done, card.usualHeading, usual));
    }
    printCard(out, card.title, lines);
    printCard(out, QCoreApplication::translate("Cli", "Best moment"), {card.bestTitle, card.best});
    printCard(out, QCoreApplication::translate("Cli", "One thing to watch"), {card.watchTitle, card.watch});
}

Result<ExitCode> runWeek(const Invocation& call)
{
    const std::optional<QDate> day = parseDay(call.operands.value(0));
    if (!day && !call.operands.isEmpty()) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "Name any day of the week, written YYYY-MM-DD."));
    }
    return openLogbook(call.database, OriginSet::all()).and_then([&](const Logbook& logbook) {
        return reviewWeek(logbook, day, call.today()).map([&](const WeekReview& review) {
            printWeek(call.console.out, writeWeek(review, logbook.profile.preferences.units));
            return ExitCode::Success;
        });
    });
}

Result<ExitCode> runInjuries(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all()).map([&](const Logbook& logbook) {
        const std::vector<Setback> setbacks = setbacksIn(logbook, call.today());
        for (const Setback& setback : setbacks) {
            const SetbackText text = writeSetback(setback, Display(logbook.profile.preferences.units));
            printCard(call.console.out, text.title, {text.dates, text.course, text.runningBefore});
        }
        if (setbacks.empty()) {
            call.console.out << QCoreApplication::translate("Cli", "No pain or illness on record.") << '\n';
        }
        return ExitCode::Success;
    });
}

} // namespace

Command injuriesCommand()
{
    return {.name = QStringLiteral("injuries"),
            .summary = QCoreApplication::translate("Cli", "List your spells of pain and illness"),
            .run = runInjuries,
            .readsFigures = true};
}

Command weekCommand()
{
    return {.name = QStringLiteral("week"),
            .operands = QStringLiteral("[DATE]"),
            .summary = QCoreApplication::translate("Cli", "Review a week; by default that of the newest workout"),
            .mostOperands = 1,
            .run = runWeek,
            .readsFigures = true};
}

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
