#include "services/sync/Connections.h"

#include "coach/wording/Display.h"
#include "remote/garmin/GarminClient.h"
#include "remote/intervals/IntervalsClient.h"
#include "remote/oura/OuraClient.h"
#include "store/SyncLog.h"

namespace debrief {
namespace {

Result<> noteConnected(Database& database, Service service, const std::optional<Error>& trouble = std::nullopt)
{
    return guarded([&]() -> Result<> {
        storeSyncRecord(database, service,
                        {.lastSuccess = loadSyncRecord(database, service).lastSuccess,
                         .failure = trouble ? trouble->message : QString(),
                         .isSignedOut = trouble && trouble->code == ErrorCode::SignedOut});
        return trouble ? fail(*trouble) : Result<>();
    });
}

/// `prove` is given the key without the blanks that came with it.
Result<> connectByKey(Database& database, const Access& access, Service service, const QString& key,
                      const std::function<Result<>(const QString&)>& prove)
{
    const QString pasted = key.trimmed();
    if (pasted.isEmpty()) {
        return fail(ErrorCode::InvalidInput, QCoreApplication::translate("Connections", "Paste your key first."));
    }
    return prove(pasted)
        .and_then([&] { return access.secrets.write(secretOf(service), pasted); })
        .and_then([&](SecretPlace /*place*/) { return noteConnected(database, service); });
}

Result<QString> forgetPastedKey(const Access& access, Service service)
{
    const bool isGarmin = service == Service::Garmin;
    return access.secrets.remove(secretOf(service)).map([&] {
        if (access.secrets.placeOf(secretOf(service))) {
            return QCoreApplication::translate("Connections", "%1 stays connected for as long as %2 is set.")
                .arg(brandOf(service), QLatin1String(isGarmin ? "GARMIN_PERSONAL_API_KEY" : "DEBRIEF_INTERVALS_KEY"));
        }
        return isGarmin
                   ? QCoreApplication::translate(
                         "Connections", "Garmin is disconnected. To end the key itself, delete it in Garmin Connect.")
                   : QCoreApplication::translate(
                         "Connections",
                         "intervals.icu is disconnected. To end the key itself, clear it in the settings there.");
    });
}

Result<QString> forgetOuraGrant(const Access& access)
{
    if (!access.secrets.placeOf(Secret::OuraGrant)) {
        return QCoreApplication::translate("Connections", "Oura is disconnected.");
    }
    return OuraAccount(access).signOut().map([](bool isRevoked) {
        return isRevoked ? QCoreApplication::translate("Connections", "Oura is disconnected.")
                         : QCoreApplication::translate("Connections",
                                                       "Oura is disconnected here, but did not confirm it. To be sure, "
                                                       "remove the application's access in your Oura account.");
    });
}

} // namespace

QString Connection::stateText() const
{
    if (!place) {
        return QCoreApplication::translate("Connections", "Not connected");
    }
    if (record.isSignedOut) {
        return service != Service::Oura ? QCoreApplication::translate("Connections", "Needs a new key")
                                        : QCoreApplication::translate("Connections", "Needs a new sign-in");
    }
    return record.failure.isEmpty() ? QCoreApplication::translate("Connections", "Connected")
                                    : QCoreApplication::translate("Connections", "Sync failed");
}

QString Connection::lastSyncText(QDate today) const
{
    if (!place) {
        return {};
    }
    if (!record.lastSuccess) {
        return QCoreApplication::translate("Connections", "No complete sync yet");
    }
    const QDate day = record.lastSuccess->date();
    const QString time = record.lastSuccess->time().toString(QStringLiteral("HH:mm"));
    return day == today
               ? QCoreApplication::translate("Connections", "Last synced today at %1").arg(time)
               : QCoreApplication::translate("Connections", "Last synced %1 at %2").arg(Display::date(day), time);
}

Result<std::vector<Connection>> loadConnections(Database& database)
{
    return guarded([&]() -> Result<std::vector<Connection>> {
        const Secrets secrets(database.path());
        std::vector<Connection> connections;
        for (const Service service : allOf<Service>()) {
            Connection& connection = connections.emplace_back(Connection{service, secrets.placeOf(secretOf(service))});
            if (connection.place) {
                connection.placeText = secrets.describe(*connection.place);
                connection.record = loadSyncRecord(database, service);
            }
        }
        return connections;
    });
}

Result<> connectGarmin(Database& database, const Access& access, const QString& key)
{
    return connectByKey(database, access, Service::Garmin, key,
                        [&](const QString& pasted) { return GarminClient(access, pasted).signIn(); });
}

Result<> connectIntervals(Database& database, const Access& access, const QString& key)
{
    return connectByKey(database, access, Service::Intervals, key, [&](const QString& pasted) {
        return IntervalsClient(access, pasted).account().map([](const IntervalsAccount& /*account*/) {});
    });
}

Result<> connectOura(Database& database, const Access& access, OuraApplication application,
                     const std::function<void(const QUrl&)>& show)
{
    for (QString* pasted :
         {&application.clientId, &application.clientSecret, &application.redirectUri, &application.scope}) {
        *pasted = pasted->trimmed();
    }
    if (application.clientId.isEmpty() || application.clientSecret.isEmpty()) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Connections", "Paste the client ID and the client secret first."));
    }
    return OuraAccount(access).signIn(application, show).and_then([&] {
        // The athlete can untick the scope, and only a request shows that.
        const auto lastNight = OuraClient(access).nights(daysEnding(access.clock().date(), 1));
        const bool isRefused = !lastNight && (lastNight.error().code == ErrorCode::SignedOut ||
                                              lastNight.error().code == ErrorCode::Refused);
        return noteConnected(database, Service::Oura, isRefused ? std::optional(lastNight.error()) : std::nullopt);
    });
}

Result<QString> disconnectService(Database& database, const Access& access, Service service, SyncedData data)
{
    return guarded([&] {
        return (service == Service::Oura ? forgetOuraGrant(access) : forgetPastedKey(access, service))
            .map([&](const QString& outcome) {
                Transaction transaction(database, Transaction::Mode::Write);
                forgetSyncs(database, service);
                if (data == SyncedData::Delete) {
                    deleteServiceData(database, service);
                }
                transaction.commit();
                return outcome;
            });
    });
}

} // namespace debrief
