#pragma once

#include "analysis/logbook/Logbook.h"
#include "cli/Cli.h"
#include "domain/Progress.h"
#include "store/Database.h"

#include <QCommandLineParser>

namespace debrief {

/// What a command is given to work with.
struct Invocation {
    const Console& console;
    const QCommandLineParser& options;
    QStringList operands; ///< After the command's name.
    Database& database;

    [[nodiscard]] QDate today() const { return console.clock().date(); }

    /// Shows progress on one line of a terminal.
    [[nodiscard]] Task task() const;

    /// The value of a date option, or `otherwise`.
    [[nodiscard]] Result<QDate> dateOption(const QString& name, QDate otherwise) const;

    [[nodiscard]] Result<QDate> dateOperand(qsizetype index) const;

    /// Whether any option but --db and `allowed` was given.
    [[nodiscard]] bool hasOptionBeyond(const QStringList& allowed) const;

    /// The workout that the first operand names or, without one, the newest.
    [[nodiscard]] Result<const Entry*> chosenEntry(const Logbook& logbook) const;
};

/// An error of the kind InvalidInput is wrong usage; any other is a failure.
struct Command {
    QString name;
    QString operands; ///< As shown in the help.
    QString summary;
    qsizetype fewestOperands = 0;
    qsizetype mostOperands = 0;
    QList<QCommandLineOption> options;
    Result<ExitCode> (*run)(const Invocation&) = nullptr;
    /// In place of `run`, for a command that must work where the database cannot be opened.
    Result<ExitCode> (*runUnopened)(const Console&, const QString& databasePath, const QStringList& operands) = nullptr;
    bool readsFigures = false; ///< Stale ones are rebuilt before `run`, with progress shown.
};

[[nodiscard]] Command importCommand();
[[nodiscard]] Command connectCommand();
[[nodiscard]] Command syncCommand();
[[nodiscard]] Command disconnectCommand();
[[nodiscard]] Command demoCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command backupCommand();
[[nodiscard]] Command restoreCommand();
[[nodiscard]] Command setCommand();
[[nodiscard]] Command editCommand();
[[nodiscard]] Command addCommand();
[[nodiscard]] Command coachCommand();
[[nodiscard]] Command whyCommand();
[[nodiscard]] Command todayCommand();
[[nodiscard]] Command weekCommand();
[[nodiscard]] Command totalsCommand();
[[nodiscard]] Command recordsCommand();
[[nodiscard]] Command injuriesCommand();
[[nodiscard]] Command predictCommand();
[[nodiscard]] Command splitsCommand();
[[nodiscard]] Command raceCommand();
[[nodiscard]] Command checkInCommand();
[[nodiscard]] Command planCommand();
[[nodiscard]] Command workoutCommand();
[[nodiscard]] Command sendCommand();
[[nodiscard]] Command shoeCommand();
[[nodiscard]] Command callCommand();
[[nodiscard]] Command toolsCommand();
[[nodiscard]] Command mcpCommand();
[[nodiscard]] Command askCommand();
[[nodiscard]] Command contextCommand();

/// Text from a file, with the control characters taken out that a terminal would obey.
[[nodiscard]] QString printable(QString text);

/// The title, and under it those lines that are not empty. Nothing without any.
void printCard(QTextStream& out, const QString& title, QStringList lines);

} // namespace debrief
