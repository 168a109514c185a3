#include "cli/Cli.h"

#include "cli/Command.h"
#include "services/Startup.h"
#include "services/import/StaleFigures.h"

#include <QFile>

#include <algorithm>

namespace debrief {
namespace {

constexpr int helpColumn = 30;

std::vector<Command> allCommands()
{
    return {
        importCommand(),  connectCommand(),  syncCommand(),    disconnectCommand(), setCommand(),    editCommand(),
        addCommand(),     coachCommand(),    whyCommand(),     todayCommand(),      weekCommand(),   totalsCommand(),
        recordsCommand(), injuriesCommand(), predictCommand(), splitsCommand(),     raceCommand(),   checkInCommand(),
        planCommand(),    workoutCommand(),  sendCommand(),    shoeCommand(),       callCommand(),   toolsCommand(),
        mcpCommand(),     askCommand(),      contextCommand(), demoCommand(),       exportCommand(), backupCommand(),
        restoreCommand(),
    };
}

QString synopsisOf(const Command& command)
{
    QStringList words{command.name, command.operands};
    for (const QCommandLineOption& option : command.options) {
        words << QStringLiteral("[--%1]").arg(
            (option.names().first() + QLatin1Char(' ') + option.valueName()).trimmed());
    }
    return words.join(QLatin1Char(' ')).simplified();
}

QString helpText(const std::vector<Command>& commands)
{
    QString text = QCoreApplication::translate("Cli", "Usage: debrief-cli [--db FILE] COMMAND") + QLatin1String("\n\n");
    for (const Command& command : commands) {
        const QString synopsis = synopsisOf(command);
        const QString lead = synopsis.size() < helpColumn
                                 ? synopsis.leftJustified(helpColumn)
                                 : synopsis + QLatin1String("\n  ") + QString(helpColumn, QLatin1Char(' '));
        text += QStringLiteral("  %1%2\n").arg(lead, command.summary);
    }
    return text + QLatin1Char('\n') +
           QCoreApplication::translate("Cli", "Without --db, the database is %1").arg(defaultDatabasePath()) +
           QLatin1Char('\n');
}

Result<> rebuildInSight(const Invocation& call)
{
    return refreshStaleFigures(call.database, call.task(), StaleBy::Version).map([&] { call.console.clearProgress(); });
}

Result<ExitCode> runCommand(const Command& command, const QCommandLineParser& parser, const Console& console)
{
    const QStringList operands = parser.positionalArguments().mid(1);
    const bool hasForeignOption = std::ranges::any_of(parser.optionNames(), [&](const QString& name) {
        return name != QLatin1String("db") && std::ranges::none_of(command.options, [&](const QCommandLineOption& own) {
                   return own.names().contains(name);
               });
    });
    if (hasForeignOption || operands.size() < command.fewestOperands || operands.size() > command.mostOperands) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "Usage: debrief-cli [--db FILE] %1").arg(synopsisOf(command)));
    }
    const QString path =
        parser.isSet(QStringLiteral("db")) ? parser.value(QStringLiteral("db")) : defaultDatabasePath();
    if (command.runUnopened != nullptr) {
        if (QFile::exists(path)) {
            useLanguage(Database::open(path)
                            .map([](const auto& database) { return savedLanguage(*database); })
                            .value_or(Language::System));
        }
        return command.runUnopened(console, path, operands);
    }
    return Database::open(path).and_then([&](const std::unique_ptr<Database>& database) {
        useLanguage(savedLanguage(*database));
        const Invocation call{console, parser, operands, *database};
        return (command.readsFigures ? rebuildInSight(call) : Result<>()).and_then([&] { return command.run(call); });
    });
}

Result<ExitCode> dispatch(QStringList arguments, const Console& console)
{
    const std::vector<Command> commands = allCommands();
    QCommandLineParser parser;
    parser.addOptions({{QStringLiteral("db"), QString(), QStringLiteral("FILE")},
                       QCommandLineOption(QStringList{QStringLiteral("h"), QStringLiteral("help")}),
                       QCommandLineOption(QStringLiteral("version"))});
    std::map<QString, QCommandLineOption> options; // Commands may share one.
    for (const Command& command : commands) {
        for (const QCommandLineOption& option : command.options) {
            options.emplace(option.names().first(), option);
        }
    }
    for (const auto& [name, option] : options) {
        parser.addOption(option);
        // Qt's parser knows one value for an option, so a second, as in --crop 0 2400, is joined to the first.
        if (const qsizetype at = arguments.indexOf("--" + name);
            at >= 0 && at + 2 < arguments.size() && option.valueName().contains(u' ')) {
            const QString second = arguments.takeAt(at + 2);
            arguments[at + 1] += u' ' + second;
        }
    }
    if (!parser.parse(arguments)) {
        return fail(ErrorCode::InvalidInput, parser.errorText());
    }
    if (parser.isSet(QStringLiteral("version"))) {
        console.out << "debrief-cli " << QCoreApplication::applicationVersion() << '\n';
        return ExitCode::Success;
    }
    const QString name = parser.positionalArguments().value(0);
    if (parser.isSet(QStringLiteral("help")) || name == QLatin1String("help")) {
        console.out << helpText(commands);
        return ExitCode::Success;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command != commands.end()) {
        return runCommand(*command, parser, console);
    }
    if (!name.isEmpty()) {
        console.err << QCoreApplication::translate("Cli", "There is no command \"%1\".").arg(printable(name)) << "\n\n";
    }
    console.err << helpText(commands);
    return ExitCode::WrongUsage;
}

} // namespace

void Console::clearProgress() const
{
    if (showsProgress) {
        err << "\033[K" << Qt::flush;
    }
}

ExitCode runCli(const QStringList& arguments, const Console& console)
{
    const Result<ExitCode> result = guarded([&] { return dispatch(arguments, console); });
    if (result) {
        return *result;
    }
    console.clearProgress();
    console.err << printable(result.error().message) << '\n';
    return result.error().code == ErrorCode::InvalidInput ? ExitCode::WrongUsage : ExitCode::Failure;
}

} // namespace debrief
