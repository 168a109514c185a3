#include "cli/Command.h"

#include <QRegularExpression>

namespace debrief {

Task Invocation::task() const
{
    if (!console.showsProgress) {
        return {};
    }
    return {.report = [&err = console.err](const Progress& progress) {
        // The line is cleared and the cursor put back, so that whatever is printed next writes over it.
        err << "\033[K" << progress.label << ' ' << progress.done;
        if (progress.total > 0) {
            err << '/' << progress.total;
        }
        err << '\r' << Qt::flush;
    }};
}

Result<QDate> Invocation::dateOption(const QString& name, QDate otherwise) const
{
    if (const auto day = options.isSet(name) ? parseDay(options.value(name)) : otherwise) {
        return *day;
    }
    return fail(ErrorCode::InvalidInput,
                QCoreApplication::translate("Cli", "--%1 must be a date, written YYYY-MM-DD.").arg(name));
}

Result<QDate> Invocation::dateOperand(qsizetype index) const
{
    if (const auto day = parseDay(operands.value(index))) {
        return *day;
    }
    return fail(
        ErrorCode::InvalidInput,
        QCoreApplication::translate("Cli", "\"%1\" is not a date. Write it YYYY-MM-DD.").arg(operands.value(index)));
}

bool Invocation::hasOptionBeyond(const QStringList& allowed) const
{
    return std::ranges::any_of(options.optionNames(),
                               [&](const QString& name) { return name != u"db" && !allowed.contains(name); });
}

Result<const Entry*> Invocation::chosenEntry(const Logbook& logbook) const
{
    if (operands.isEmpty()) {
        return logbook.choose(std::nullopt);
    }
    bool isNumber = false;
    const WorkoutId id = operands.first().toLongLong(&isNumber);
    if (!isNumber) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "\"%1\" is not a workout's id.").arg(operands.first()));
    }
    return logbook.choose(id);
}

QString printable(QString text)
{
    static const QRegularExpression control(QStringLiteral(R"([^\P{Cc}\n])"));
    return text.replace(control, QStringLiteral("?")).replace(QChar::Nbsp, QLatin1Char(' '));
}

void printCard(QTextStream& out, const QString& title, QStringList lines)
{
    lines.removeAll(QString());
    if (!lines.isEmpty()) {
        out << printable(title + QLatin1String("\n  ") + lines.join(QLatin1String("\n  "))) << "\n\n";
    }
}

} // namespace debrief
