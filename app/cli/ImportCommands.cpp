#include "cli/Command.h"
#include "services/Demo.h"

namespace debrief {
namespace {

ExitCode printReport(const Console& console, const ImportReport& report)
{
    if (console.showsProgress) {
        console.err << "\033[K";
    }
    const auto print = [&](const std::vector<FileNote>& notes, const QString& pattern) {
        for (const FileNote& note : notes) {
            console.err << printable(pattern.arg(note.file, note.message)) << '\n';
        }
    };
    print(report.skipped, QCoreApplication::translate("Cli", "Skipped %1: %2"));
    print(report.warnings, QCoreApplication::translate("Cli", "Warning for %1: %2"));
    print(report.failed, QCoreApplication::translate("Cli", "Failed %1: %2"));
    console.err.flush();
    console.out << report.summary() << '\n';
    return report.failed.empty() ? ExitCode::Success : ExitCode::Failure;
}

Result<ExitCode> runImport(const Invocation& call)
{
    return importPaths(call.database, call.operands, call.task()).map([&](const ImportReport& report) {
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
