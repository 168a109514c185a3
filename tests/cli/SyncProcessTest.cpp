#include "support/FakeGarmin.h"
#include "support/FakeIntervals.h"
#include "support/FakeOura.h"
#include "support/Patterns.h"

#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// Runs the real program, since only processes can race each other or be killed.
class SyncProcess : public testing::Test {
protected:
    [[nodiscard]] std::unique_ptr<QProcess> start(const QStringList& words) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(variables);
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(environment);
        process->start(DEBRIEF_CLI_PATH, QStringList{"--db", folder.filePath("log.sqlite")} + words);
        return process;
    }

    /// The exit code, and then all that it printed.
    static std::string outcomeOf(const std::unique_ptr<QProcess>& process)
    {
        process->waitForFinished(patienceMs);
        return std::to_string(process->exitCode()) + ' ' +
               (process->readAllStandardOutput() + process->readAllStandardError()).toStdString();
    }

    void connectOura()
    {
        variables.insert("DEBRIEF_OURA_CLIENT_ID", FakeOura::clientId);
        variables.insert("DEBRIEF_OURA_CLIENT_SECRET", FakeOura::clientSecret);
        const auto process = start({"connect", "oura", "--no-browser", "--redirect-uri", oura.redirectUri});
        while (!process->canReadLine() && process->waitForReadyRead(patienceMs)) {
        }
        EXPECT_EQ(FakeOura::browse(FakeOura::signInAt(QUrl::fromEncoded(process->readLine().trimmed()))), 200);
        ASSERT_THAT(outcomeOf(process), testing::StartsWith("0 Oura: Connected\n"));
        variables.clear();
    }

    static constexpr int patienceMs = 120'000;
    QTemporaryDir folder;
    QProcessEnvironment variables;
    QDate today = QDate::currentDate();
    FakeOura oura;
    FakeGarmin garmin;
};

TEST_F(SyncProcess, TwoProcessesSpendARefreshTokenOnce)
{
    oura.addNights(today, 3);
    connectOura();
    oura.server.forgetRequests();
    {
        const auto held = oura.server.lock();
        oura.accessTokens.clear();
        oura.tokenDelayMs = 700;
    }
    const auto one = start({"sync"});
    const auto other = start({"sync", "oura"});
    EXPECT_THAT(outcomeOf(one), testing::StartsWith("0 Oura: "));
    EXPECT_THAT(outcomeOf(other), testing::StartsWith("0 Oura: "));
    EXPECT_EQ(oura.server.requests("oauth-token").size(), 1U);
    EXPECT_THAT(outcomeOf(start({"call", "get_recovery"})), testing::HasSubstr("\"oura\""));
}

TEST_F(SyncProcess, AKilledSyncGoesOnWithoutFetchingAFileTwice)
{
    variables.insert("GARMIN_PERSONAL_API_KEY", FakeGarmin::key);
    garmin.addRuns(today, 8);
    const QString fifth = QString::number(garmin.addRun(today.addDays(-4)));
    garmin.server.script({{.delivery = Delivery::Silent}}, fifth);
    const auto killed = start({"sync", "garmin"});
    while (garmin.server.requests(fifth).empty()) {
        ASSERT_FALSE(killed->waitForFinished(10)) << outcomeOf(killed);
    }
    killed->kill();
    killed->waitForFinished();

    garmin.server.forgetRequests();
    EXPECT_EQ(outcomeOf(start({"sync"})), "0 Garmin: 4 new workouts.\n");
    EXPECT_EQ(garmin.server.requests("download").size(), 4U);
    EXPECT_EQ(Json::parse(outcomeOf(start({"call", "list_activities"})).substr(2)).at("total"), 8);
}

TEST_F(SyncProcess, ExitsWithOneWhenAServiceFailsAndStillDoesTheOther)
{
    oura.addNights(today, 3);
    connectOura();
    variables.insert("GARMIN_PERSONAL_API_KEY", "garmin-key-expired");
    const std::string outcome = outcomeOf(start({"sync"}));
    EXPECT_THAT(outcome, testing::StartsWith("1 Oura: 3 nights.\nGarmin does not accept this key"));
    EXPECT_THAT(outcome, testing::Not(testing::HasSubstr("garmin-key-expired")));
    EXPECT_EQ(outcomeOf(start({"disconnect", "oura", "--delete-data"})), "0 Oura is disconnected.\n");
}

TEST_F(SyncProcess, KeepsTheKeyOfIntervalsAndChecksItsAddress)
{
    using testing::StartsWith;
    FakeIntervals intervals;
    intervals.addRuns(today);
    EXPECT_THAT(outcomeOf(start({"connect", "intervals"})), testing::HasSubstr("set DEBRIEF_INTERVALS_KEY"));
    variables.insert("DEBRIEF_INTERVALS_KEY", FakeIntervals::key);
    EXPECT_THAT(outcomeOf(start({"connect", "intervals"})), StartsWith("0 intervals.icu: Connected\n"));
    variables.clear();
    EXPECT_EQ(outcomeOf(start({"sync", "intervals", "--since", today.toString(Qt::ISODate)})),
              "0 intervals.icu: 1 new workout.\n");
    intervals.addEvent(today.addDays(3), "debrief-of-an-earlier-plan", "Tempo");
    EXPECT_THAT(outcomeOf(start({"send", "intervals"})), MatchesPattern("0 .* Removed 1 session.*"));
    variables.insert("DEBRIEF_INTERVALS_URL", "none");
    EXPECT_THAT(outcomeOf(start({"sync"})), StartsWith("1 The service's address must begin"));
    EXPECT_THAT(outcomeOf(start({"disconnect", "intervals"})), StartsWith("0 intervals.icu is disconnected."));
}

TEST_F(SyncProcess, SaysWhatIsMissing)
{
    using testing::StartsWith;
    EXPECT_EQ(outcomeOf(start({"connect"})),
              "0 Garmin: Not connected\nOura: Not connected\nintervals.icu: Not connected\n");
    EXPECT_EQ(outcomeOf(start({"sync"})), "1 Connect Garmin, intervals.icu or Oura first.\n");
    EXPECT_THAT(outcomeOf(start({"connect", "oura", "--no-browser"})), StartsWith("1 Register an application"));
    EXPECT_EQ(outcomeOf(start({"send", "intervals"})), "1 Connect intervals.icu first.\n");
    EXPECT_THAT(outcomeOf(start({"sync", "polar"})), StartsWith("2 \"polar\" is no service"));
    EXPECT_THAT(outcomeOf(start({"sync", "--since", "May"})), StartsWith("2 --since must be a date"));
}

} // namespace
} // namespace debrief::test
