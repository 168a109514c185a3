#include "cli/Command.h"
#include "domain/Field.h"
#include "services/import/AddWorkout.h"

namespace debrief {
namespace {

Result<TypedWorkout> typedFromOptions(const Invocation& call)
{
    const QString written = QString(call.operands.first()).replace(u' ', u'T');
    const auto day = parseDay(written.section(u'T', 0, 0));
    const QTime time = QTime::fromString(written.section(u'T', 1), written.count(u':') > 1 ? u"H:mm:ss" : u"H:mm");
    if (!day || !time.isValid()) {
        return fail(
            ErrorCode::InvalidInput,
            QCoreApplication::translate("Cli", "The start must be a local date and time, as in 2026-06-16T18:00."));
    }
    if (!call.options.isSet("sport") || !call.options.isSet("minutes")) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "A workout needs --sport and --minutes."));
    }
    const auto sport = fromKey<Sport>(call.options.value("sport"));
    if (!sport) {
        return fail(notOneOf(call.options.value("sport"), allKeys<Sport>()));
    }
    std::map<QString, std::optional<double>> numbers;
    for (const auto& [name, factor] :
         {std::pair("minutes", secondsPerMinute), {"distance-km", metresPerKm}, {"effort", 1}}) {
        if (call.options.isSet(name)) {
            const Result<double> number = parseNumber(call.options.value(name));
            if (!number) {
                return fail(number.error());
            }
            numbers[name] = *number * factor;
        }
    }
    QDateTime start = call.console.clock();
    start.setDate(*day);
    start.setTime(time);
    return TypedWorkout{start,
                        *sport,
                        *numbers["minutes"],
                        numbers["distance-km"],
                        numbers["effort"],
                        call.options.value("name").simplified()};
}

Result<ExitCode> runAdd(const Invocation& call)
{
    return typedFromOptions(call)
        .and_then([&](const TypedWorkout& typed) { return addWorkout(call.database, typed, call.console.clock()); })
        .map([&](WorkoutId id) {
            call.console.out << QCoreApplication::translate("Cli", "Added as workout %1.").arg(id) << '\n';
            return ExitCode::Success;
        });
}

} // namespace

Command addCommand()
{
    return {.name = QStringLiteral("add"),
            .operands = QStringLiteral("START"),
            .summary = QCoreApplication::translate(
                "Cli", "Add a workout that no watch recorded; it needs --sport and --minutes"),
            .fewestOperands = 1,
            .mostOperands = 1,
            .options = {{QStringLiteral("sport"), QString(), QStringLiteral("NAME")},
                        {QStringLiteral("minutes"), QString(), QStringLiteral("N")},
                        {QStringLiteral("distance-km"), QString(), QStringLiteral("N")},
                        {QStringLiteral("effort"), QString(), QStringLiteral("N")},
                        {QStringLiteral("name"), QString(), QStringLiteral("TEXT")}},
            .run = runAdd};
}

} // namespace debrief
