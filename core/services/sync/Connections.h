#pragma once

#include "remote/oura/OuraAccount.h"
#include "store/Database.h"

namespace debrief {

[[nodiscard]] constexpr Secret secretOf(Service service)
{
    return forService(service, Secret::GarminKey, Secret::OuraGrant, Secret::IntervalsKey);
}

struct Connection {
    Service service = Service::Garmin;
    std::optional<SecretPlace> place; ///< Of its key; nothing while it is not connected.
    QString placeText;
    SyncRecord record;

    [[nodiscard]] bool works() const { return place && !record.isSignedOut; }
    /// "Not connected", "Connected", "Needs a new key" and so on.
    [[nodiscard]] QString stateText() const;
    /// "Last synced today at 07:42". Empty while it is not connected.
    [[nodiscard]] QString lastSyncText(QDate today) const;
};

/// In the order of Service. Asks neither the network nor the keyring.
[[nodiscard]] Result<std::vector<Connection>> loadConnections(Database& database);

/// Keeps the key only if Garmin accepts it.
[[nodiscard]] Result<> connectGarmin(Database& database, const Access& access, const QString& key);

/// Keeps the key only if intervals.icu accepts it.
[[nodiscard]] Result<> connectIntervals(Database& database, const Access& access, const QString& key);

/// Hands `show` the address to sign in at, waits for the browser, and proves the consent by asking for last night.
[[nodiscard]] Result<> connectOura(Database& database, const Access& access, OuraApplication application,
                                   const std::function<void(const QUrl&)>& show);

enum class SyncedData { Keep, Delete };

/// Forgets the key, and revokes it where that can be done. Returns what happened, and what is left for the athlete.
[[nodiscard]] Result<QString> disconnectService(Database& database, const Access& access, Service service,
                                                SyncedData data);

} // namespace debrief
