#include "cli/WeatherCommands.h"
#include "coach/why/Answers.h"
#include "coach/why/Waterfall.h"
#include "coach/wording/Names.h"
#include "platform/Platform.h"
#include "services/athlete/OpenLogbook.h"

namespace debrief {
namespace {

void printWaterfall(QTextStream& out, const std::vector<why::Step>& steps)
{
    qsizetype nameWidth = 0;
    qsizetype figureWidth = 0;
    qsizetype intervalWidth = 0;
    for (const why::Step& step : steps) {
        nameWidth = std::max(nameWidth, terminalColumns(step.name));
        figureWidth = std::max(figureWidth, terminalColumns(step.figure));
        intervalWidth = std::max(intervalWidth, terminalColumns(step.intervalText));
    }
    const auto padding = [](const QString& text, qsizetype width) {
        return QString(width - terminalColumns(text), QLatin1Char(' '));
    };
    for (const why::Step& step : steps) {
        const QStringList cells{step.name + padding(step.name, nameWidth),
                                padding(step.figure, figureWidth) + step.figure,
                                step.intervalText + padding(step.intervalText, intervalWidth), step.detail};
        out << "  " << cells.join(QLatin1String("  ")).trimmed() << '\n';
    }
    out << (steps.empty() ? "" : "\n");
}

Result<ExitCode> printWhy(const Invocation& call, const Logbook& logbook, const Entry& entry)
{
    const Outing& outing = logbook.outings.at(entry.outingIndex);
    std::optional<why::Metric> metric = why::mainMetricOf(logbook, outing);
    if (call.options.isSet(QStringLiteral("metric"))) {
        metric = fromKey<why::Metric>(call.options.value(QStringLiteral("metric")));
    }
    if (!metric) {
        return fail(ErrorCode::InvalidInput, QCoreApplication::translate("Cli", "The metric must be one of: %1.")
                                                 .arg(allKeys<why::Metric>().join(QLatin1String(", "))));
    }
    const Units units = logbook.profile.preferences.units;
    const why::Explanation explanation = why::explain(logbook, outing, *metric);
    const why::Answer answer = why::writeExplanation(explanation, units);
    QTextStream& out = call.console.out;
    out << QCoreApplication::translate("Cli", "%1, %2 (workout %3)")
               .arg(Names::of(*logbook.find(outing.mainId)), Display::date(outing.day), QString::number(outing.mainId))
        << "\n  " << answer.headline << "\n  " << answer.body << "\n\n";
    printWaterfall(out, why::waterfallOf(explanation, units));
    if (!answer.basis.isEmpty()) {
        out << "  " << answer.basis << '\n';
    }
    out << "  " << why::writeAdviceLine(outlookAfter(logbook, outing), units, call.today()) << '\n';
    creditWeather(out, logbook);
    return ExitCode::Success;
}

Result<ExitCode> runWhy(const Invocation& call)
{
    return openLogbook(call.database, OriginSet::all()).and_then([&](const Logbook& logbook) {
        return call.chosenEntry(logbook).and_then([&](const Entry* entry) { return printWhy(call, logbook, *entry); });
    });
}

} // namespace

Command whyCommand()
{
    return {.name = QStringLiteral("why"),
            .operands = QStringLiteral("[ID]"),
            .summary =
                QCoreApplication::translate("Cli", "Explain a workout against your usual; by default the newest"),
            .mostOperands = 1,
            .options = {{QStringLiteral("metric"), QString(), QStringLiteral("NAME")}},
            .run = runWhy,
            .readsFigures = true};
}

} // namespace debrief
