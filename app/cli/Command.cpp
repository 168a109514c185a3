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

} // namespace debrief
