#include "cli/Command.h"
#include "services/backup/Backup.h"
#include "services/backup/Export.h"

namespace debrief {
namespace {

Result<ExitCode> runExport(const Invocation& call)
{
    return exportTo(call.database, call.operands.first(), call.task()).map([&](int count) {
        call.console.clearProgress();
        call.console.out << QCoreApplication::translate("Cli", "Exported %n workout(s) to %1.", nullptr, count)
                                .arg(printable(call.operands.first()))
                         << '\n';
        return ExitCode::Success;
    });
}

Result<ExitCode> runBackup(const Invocation& call)
{
    return backUp(call.database, call.operands.first()).map([] { return ExitCode::Success; });
}

Result<ExitCode> runRestore(const Console& console, const QString& databasePath, const QStringList& operands)
{
    return restoreBackup(databasePath, operands.first(), console.clock()).map([&](const Restored& restored) {
        console.out << QCoreApplication::translate("Cli", "Restored. What the database held before is kept in %1.")
                           .arg(printable(restored.keptPath))
                    << '\n';
        if (restored.damagedOriginals > 0) {
            console.err << restored.warning() << '\n';
        }
        return ExitCode::Success;
    });
}

} // namespace

Command exportCommand()
{
    return {.name = QStringLiteral("export"),
            .operands = QStringLiteral("FOLDER"),
            .summary = QCoreApplication::translate("Cli", "Write all originals, tables, notes and settings as files"),
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runExport};
}

Command backupCommand()
{
    return {.name = QStringLiteral("backup"),
            .operands = QStringLiteral("FILE"),
            .summary = QCoreApplication::translate("Cli", "Copy the database into one file"),
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runBackup};
}

Command restoreCommand()
{
    return {.name = QStringLiteral("restore"),
            .operands = QStringLiteral("FILE"),
            .summary = QCoreApplication::translate("Cli", "Go back to a backup, keeping a copy of the present state"),
            .fewestOperands = 1,
            .mostOperands = 1,
            .runUnopened = runRestore};
}

} // namespace debrief
