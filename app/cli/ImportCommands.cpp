#include "cli/Command.h"
#include "services/import/DemoImport.h"

namespace debrief {
namespace {

ExitCode printReport(const Console& console, const ImportReport& report)
{
    console.clearProgress();
    const auto print = [&](const std::vector<FileNote>& notes, const QString& pattern) {
        for (const FileNote& note : notes) {
            console.err << printable(pattern.arg(note.file, note.message)) << '\n';
        }
    };
    print(report.skipped, QCoreApplication::translate("Cli", "Skipped %1: %2"));
    print(report.notes, QCoreApplication::translate("Cli", "Note on %1: %2"));
    print(report.warnings, QCoreApplication::translate("Cli", "Warning for %1: %2"));
    print(report.failed, QCoreApplication::translate("Cli", "Failed %1: %2"));
    console.err.flush();
    console.out << report.summary() << '\n';
    for (const QString& remark : report.remarks()) {
        console.out << remark << '\n';
    }
    return report.failed.empty() ? ExitCode::Success : ExitCode::Failure;
}

template <typename Enum>
Result<> readChoice(const Invocation& call, const QString& name, std::optional<Enum>& choice)
{
    choice = fromKey<Enum>(call.options.value(name));
    if (!choice && call.options.isSet(name)) {
        return fail(ErrorCode::InvalidInput, QCoreApplication::translate("Cli", "--%1 takes one of: %2.")
                                                 .arg(name, allKeys<Enum>().join(QLatin1String(", "))));
    }
    return {};
}

Result<ExitCode> runImport(const Invocation& call)
{
    ImportOptions options{.clock = call.console.clock};
    return readChoice(call, QStringLiteral("units"), options.units)
        .and_then([&] { return readChoice(call, QStringLiteral("dates"), options.dateOrder); })
        .and_then([&] { return importPaths(call.database, call.operands, call.task(), options); })
        .map([&](ImportReport report) {
            // The settings stand in for units, so only dates are ever in question here.
            for (const ImportQuestion& each : report.questions) {
                report.failed.push_back(
                    {each.file, QCoreApplication::translate(
                                    "Cli", "%1 Import it again with --dates day-first or --dates month-first.")
                                    .arg(each.question.cause)});
            }
            return printReport(call.console, report);
        });
}

Result<ExitCode> runDemo(const Invocation& call)
{
    const QString years = QStringLiteral("years");
    return fillWithDemo(call.database, call.console.clock(),
                        call.options.isSet(years) ? call.options.value(years).toInt() : 1, call.task())
        .map([&](const ImportReport& report) { return printReport(call.console, report); });
}

} // namespace

Command importCommand()
{
    return {.name = QStringLiteral("import"),
            .operands = QStringLiteral("PATH..."),
            .summary = QCoreApplication::translate("Cli", "Import files, folders and archives"),
            .fewestOperands = 1,
            .mostOperands = std::numeric_limits<qsizetype>::max(),
            .options = {{QStringLiteral("units"), QString(), allKeys<Units>().join(u'|')},
                        {QStringLiteral("dates"), QString(), allKeys<DateOrder>().join(u'|')}},
            .run = runImport};
}

Command demoCommand()
{
    return {.name = QStringLiteral("demo"),
            .summary = QCoreApplication::translate("Cli", "Fill an empty database with a simulated athlete"),
            .options = {{QStringLiteral("years"), QString(), QStringLiteral("N")}},
            .run = runDemo};
}

} // namespace debrief
