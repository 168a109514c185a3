#include "cli/Command.h"
#include "domain/Field.h"
#include "services/athlete/OpenLogbook.h"
#include "services/plan/KeepAdvice.h"
#include "services/plan/PlanFiles.h"
#include "services/sync/IntervalsCalendar.h"
#include "services/sync/Sync.h"

namespace debrief {
namespace {

/// Where the plan's next seven days can go. `send` returns what to tell the athlete.
struct SendTarget {
    const char* name = "";
    Result<QString> (*send)(const Invocation&, const TrainingPlan&, Units) = nullptr;
};

Result<QString> sendToCalendarAtIntervals(const Invocation& call, const TrainingPlan& plan, Units units)
{
    IntervalsClient client(accessFor(call.database, call.console.clock, {}));
    return sendToIntervals(client, plan.days, units).map(&SentPlan::text);
}

constexpr auto sendTargets = std::to_array<SendTarget>({
    {"watch", [](const Invocation&, const TrainingPlan& plan, Units units) { return sendToWatch(plan.days, units); }},
    {"intervals", sendToCalendarAtIntervals},
});

QStringList sendTargetNames()
{
    QStringList names;
    for (const SendTarget& target : sendTargets) {
        names << QLatin1String(target.name);
    }
    return names;
}

Result<ExitCode> runSend(const Invocation& call)
{
    const qsizetype index = sendTargetNames().indexOf(call.operands.first());
    if (index < 0) {
        return fail(notOneOf(call.operands.first(), sendTargetNames()));
    }
    return openLogbook(call.database, OriginSet::all())
        .and_then([&](const Logbook& logbook) {
            keepAdvice(call.database, logbook, call.today());
            return sendTargets.at(static_cast<std::size_t>(index))
                .send(call, currentPlan(logbook, call.today(), daysPerWeek), logbook.profile.preferences.units);
        })
        .map([&](const QString& told) {
            call.console.out << printable(told) << '\n';
            return ExitCode::Success;
        });
}

} // namespace

Command sendCommand()
{
    return {.name = QStringLiteral("send"),
            .operands = sendTargetNames().join(u'|'),
            .summary = QCoreApplication::translate("Cli", "Send the sessions of the next seven days"),
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runSend,
            .readsFigures = true};
}

} // namespace debrief
