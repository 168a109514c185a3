#include "cli/Command.h"
#include "services/athlete/Settings.h"

namespace debrief {
namespace {

Result<ExitCode> runSet(const Invocation& call)
{
    const QString from = QStringLiteral("from");
    const QString& key = call.operands.at(0);
    if (call.options.isSet(from) && settingKeys().contains(key, Qt::CaseInsensitive) && !fromKey<ThresholdKind>(key)) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "Only a threshold has a date; leave out --from."));
    }
    return call.dateOption(from, call.today())
        .and_then([&](QDate day) { return saveSettingText(call.database, key, call.operands.at(1), day); })
        .map([] { return ExitCode::Success; });
}

} // namespace

Command setCommand()
{
    return {.name = QStringLiteral("set"),
            .operands = QStringLiteral("KEY VALUE"),
            .summary = QCoreApplication::translate("Cli", "Set a threshold, from today unless dated, or a preference"),
            .fewestOperands = 2,
            .mostOperands = 2,
            .options = {{QStringLiteral("from"), QString(), QStringLiteral("DATE")}},
            .run = runSet};
}

} // namespace debrief
