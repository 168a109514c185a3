#include "cli/WeatherCommands.h"

#include "domain/WeatherPlace.h"
#include "services/weather/WeatherSync.h"
#include "store/Profiles.h"

namespace debrief {
namespace {

QString weatherCreditLine()
{
    return QStringLiteral("%1 (%2)\n").arg(weatherCredit, weatherHomePage);
}

} // namespace

bool namesWeather(const Invocation& call)
{
    return call.operands.value(0) == QLatin1String("weather");
}

bool includesWeather(const Invocation& call)
{
    const auto isAllowed = [&]() -> Result<bool> { return loadProfile(call.database).preferences.fetchesWeather; };
    return call.operands.isEmpty() && guarded(isAllowed).value_or(false);
}

Result<ExitCode> runWeatherSync(const Invocation& call)
{
    if (namesWeather(call) && call.options.isSet(QStringLiteral("since"))) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Cli", "The weather takes no --since: it covers the whole log."));
    }
    return syncWeather(call.database, call.console.clock, call.task()).map([&](const WeatherReport& report) {
        call.console.clearProgress();
        call.console.out << report.coverage.text() << '\n' << weatherCreditLine() << Qt::flush;
        if (report.error) {
            call.console.err << printable(report.error->message) << Qt::endl;
        }
        return report.error ? ExitCode::Failure : ExitCode::Success;
    });
}

Result<ExitCode> runWeatherDisconnect(const Invocation& call)
{
    const bool deletes = call.options.isSet(QStringLiteral("delete-data"));
    return (deletes ? forgetWeather(call.database) : allowWeather(call.database, false)).map([&] {
        call.console.out << (deletes
                                 ? QCoreApplication::translate("Cli", "The weather is off, and deleted.")
                                 : QCoreApplication::translate("Cli", "The weather is off. What was fetched stays."))
                         << '\n';
        return ExitCode::Success;
    });
}

void creditWeather(QTextStream& out, const Logbook& logbook)
{
    if (hasAnyWeather(logbook)) {
        out << weatherCreditLine();
    }
}

} // namespace debrief
