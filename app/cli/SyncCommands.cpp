#include "cli/WeatherCommands.h"
#include "remote/garmin/GarminClient.h"
#include "remote/intervals/IntervalsClient.h"
#include "services/sync/Connections.h"
#include "services/sync/Sync.h"

namespace debrief {
namespace {

Result<std::optional<Service>> serviceNamedIn(const Invocation& call)
{
    if (call.operands.isEmpty()) {
        return std::nullopt;
    }
    if (const auto service = fromKey<Service>(call.operands.first())) {
        return service;
    }
    return fail(ErrorCode::InvalidInput,
                QCoreApplication::translate("Cli", "\"%1\" is no service. Name garmin, intervals or oura.")
                    .arg(call.operands.first()));
}

Access accessOf(const Invocation& call)
{
    return accessFor(call.database, call.console.clock, {});
}

Result<ExitCode> printConnections(const Invocation& call, std::optional<Service> only)
{
    return loadConnections(call.database).map([&](const std::vector<Connection>& connections) {
        for (const Connection& connection : connections) {
            if (only.value_or(connection.service) != connection.service) {
                continue;
            }
            call.console.out << brandOf(connection.service) << ": " << connection.stateText() << '\n';
            for (const QString& line :
                 {connection.lastSyncText(call.today()), connection.record.failure, connection.placeText}) {
                call.console.out << (line.isEmpty() ? line : QStringLiteral("  %1\n").arg(printable(line)));
            }
        }
        return ExitCode::Success;
    });
}

Result<> signInToOura(const Invocation& call)
{
    const Access access = accessOf(call);
    OuraApplication application;
    if (application.clientId.isEmpty() && application.clientSecret.isEmpty()) {
        application = OuraAccount(access).application();
    }
    for (const auto& [option, field] :
         {std::pair("redirect-uri", &application.redirectUri), std::pair("scope", &application.scope)}) {
        *field = call.options.values(QLatin1String(option)).value(0, *field);
    }
    if (application.clientId.isEmpty() || application.clientSecret.isEmpty()) {
        return fail(ErrorCode::SignedOut,
                    QCoreApplication::translate("Cli", "Register an application at %1 with the redirect URI %2, and "
                                                       "set DEBRIEF_OURA_CLIENT_ID and DEBRIEF_OURA_CLIENT_SECRET.")
                        .arg(QLatin1String(ouraApplicationPage), application.redirectUri));
    }
    return connectOura(call.database, access, application, [&](const QUrl& address) {
        call.console.err << QCoreApplication::translate("Cli",
                                                        "Sign in at this address, in a browser on this computer:")
                         << Qt::endl;
        call.console.out << address.toEncoded() << Qt::endl;
        if (!call.options.isSet(QStringLiteral("no-browser"))) {
            call.console.openBrowser(address);
        }
    });
}

Result<> keepPastedKey(const Invocation& call, Service service)
{
    const bool isGarmin = service == Service::Garmin;
    // Never an argument, which every user of the computer could read.
    const char* variable = isGarmin ? "GARMIN_PERSONAL_API_KEY" : "DEBRIEF_INTERVALS_KEY";
    const QString key = qEnvironmentVariable(variable);
    if (key.trimmed().isEmpty()) {
        return fail(ErrorCode::SignedOut,
                    QCoreApplication::translate("Cli", "Make a key at %1, and set %2 to it.")
                        .arg(QLatin1String(isGarmin ? garminKeyPage : intervalsKeyPage), QLatin1String(variable)));
    }
    return (isGarmin ? connectGarmin : connectIntervals)(call.database, accessOf(call), key);
}

Result<ExitCode> runConnect(const Invocation& call)
{
    return serviceNamedIn(call).and_then([&](std::optional<Service> service) {
        Result<> connected;
        if (service) {
            connected = service == Service::Oura ? signInToOura(call) : keepPastedKey(call, *service);
        }
        return connected.and_then([&] { return printConnections(call, service); });
    });
}

Result<ExitCode> runDisconnect(const Invocation& call)
{
    if (namesWeather(call)) {
        return runWeatherDisconnect(call);
    }
    const SyncedData data = call.options.isSet(QStringLiteral("delete-data")) ? SyncedData::Delete : SyncedData::Keep;
    return serviceNamedIn(call)
        .and_then([&](std::optional<Service> service) {
            return disconnectService(call.database, accessOf(call), *service, data);
        })
        .map([&](const QString& outcome) {
            call.console.out << outcome << '\n';
            return ExitCode::Success;
        });
}

ExitCode printSyncReports(const Console& console, const std::vector<ServiceReport>& reports)
{
    console.clearProgress();
    ExitCode code = ExitCode::Success;
    for (const ServiceReport& report : reports) {
        for (const auto* notes : {&report.workouts.warnings, &report.workouts.failed}) {
            for (const auto& [subject, message] : *notes) {
                console.err << printable(QCoreApplication::translate("Cli", "Warning for %1: %2").arg(subject, message))
                            << Qt::endl;
            }
        }
        (report.error ? console.err : console.out) << printable(report.summary()) << Qt::endl;
        code = report.error ? ExitCode::Failure : code;
    }
    return code;
}

Result<ExitCode> runServicesSync(const Invocation& call)
{
    const Result<std::optional<Service>> only = serviceNamedIn(call);
    const Result<QDate> since = call.dateOption(QStringLiteral("since"), QDate());
    if (!only || !since) {
        return fail(only ? since.error() : only.error());
    }
    const SyncRequest request{*only, since->isValid() ? std::optional(*since) : std::nullopt};
    return syncServices(call.database, accessOf(call), request, call.task())
        .map([&](const std::vector<ServiceReport>& reports) { return printSyncReports(call.console, reports); });
}

Result<ExitCode> runSync(const Invocation& call)
{
    if (namesWeather(call)) {
        return runWeatherSync(call);
    }
    Result<ExitCode> services = runServicesSync(call);
    // With nothing connected, the weather is all there is to sync.
    if (!includesWeather(call) || (!services && services.error().code != ErrorCode::SignedOut)) {
        return services;
    }
    return runWeatherSync(call).map(
        [&](ExitCode code) { return code == ExitCode::Success ? services.value_or(code) : code; });
}

} // namespace

Command connectCommand()
{
    return {.name = QStringLiteral("connect"),
            .operands = QStringLiteral("[garmin|intervals|oura]"),
            .summary = QCoreApplication::translate("Cli", "Connect a service, or show which are connected"),
            .mostOperands = 1,
            .options = {QCommandLineOption(QStringLiteral("no-browser")),
                        {QStringLiteral("redirect-uri"), QString(), QStringLiteral("URI")},
                        {QStringLiteral("scope"), QString(), QStringLiteral("SCOPE")}},
            .run = runConnect};
}

Command disconnectCommand()
{
    return {.name = QStringLiteral("disconnect"),
            .operands = QStringLiteral("garmin|intervals|oura|weather"),
            .summary = QCoreApplication::translate("Cli", "Forget a service's key and, if asked, its data"),
            .fewestOperands = 1,
            .mostOperands = 1,
            .options = {QCommandLineOption(QStringLiteral("delete-data"))},
            .run = runDisconnect};
}

Command syncCommand()
{
    return {.name = QStringLiteral("sync"),
            .operands = QStringLiteral("[garmin|intervals|oura|weather]"),
            .summary = QCoreApplication::translate("Cli", "Bring what is new from the connected services"),
            .mostOperands = 1,
            .options = {{QStringLiteral("since"), QString(), QStringLiteral("DATE")}},
            .run = runSync};
}

} // namespace debrief
