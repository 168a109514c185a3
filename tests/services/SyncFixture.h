#pragma once

#include "services/Startup.h"
#include "services/athlete/OpenLogbook.h"
#include "services/sync/Connections.h"
#include "services/sync/Sync.h"
#include "support/FakeGarmin.h"
#include "support/FakeOura.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {

/// An empty database between a fake Garmin and a fake Oura.
class SyncFixture : public testing::Test {
protected:
    static void SetUpTestSuite() { setUpApplication(); }

    [[nodiscard]] Access access()
    {
        return {Secrets(database->path()), [this] { return now; }, stop.get_token(), policy, {}, {}};
    }

    [[nodiscard]] OuraApplication application() const
    {
        return {FakeOura::clientId, FakeOura::clientSecret, oura.redirectUri};
    }

    Result<> signInToOura()
    {
        return connectOura(*database, access(), application(),
                           [](const QUrl& address) { FakeOura::browse(FakeOura::signInAt(address)); });
    }

    /// The report of the first service that is connected. The servers remember this sync's requests alone.
    ServiceReport sync(const SyncRequest& request = {})
    {
        oura.server.forgetRequests();
        garmin.server.forgetRequests();
        return syncServices(*database, access(), request, task).value().front();
    }

    /// Of a sync that must fail.
    std::string syncFailure() { return sync().error.value().message.toStdString(); }

    [[nodiscard]] Logbook logbook() const { return openLogbook(*database, OriginSet::all()).value(); }
    [[nodiscard]] QDate today() const { return now.date(); }

    [[nodiscard]] WellnessDay wellnessOn(QDate day) const
    {
        const Logbook log = logbook();
        const auto days = log.wellnessIn({day, day});
        return days.empty() ? WellnessDay{} : days.front();
    }

    [[nodiscard]] Connection connection(Service service) const
    {
        return loadConnections(*database).value().at(static_cast<std::size_t>(service));
    }

    /// Closes the database, so it is the last thing that a test does.
    [[nodiscard]] QByteArray databaseBytes()
    {
        QFile file(database->path());
        database.reset();
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    QTemporaryDir folder;
    std::unique_ptr<Database> database = Database::open(folder.filePath("log.sqlite")).value();
    QDateTime now{QDate(2026, 6, 25), QTime(12, 0)};
    std::stop_source stop;
    Task task;
    HttpPolicy policy{.backoff = std::chrono::milliseconds(1)};
    FakeOura oura;
    FakeGarmin garmin;
};

} // namespace debrief::test
