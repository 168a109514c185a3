#include "services/ImportFixture.h"
#include "store/Copying.h"

#include <QProcess>

#include <sys/resource.h>

#include <csignal>

namespace debrief::test {
namespace {

/// The real program on the bench's database, which stays open here as it would in the window.
class Mishap : public testing::Test {
protected:
    static constexpr int fileCount = 150;

    Mishap()
    {
        for (int i = 0; i < fileCount; ++i) {
            bench.put(QString("%1.fit").arg(i), fitFileOf(outingAt(-1440.0 * i, {{.seconds = 600 + i}})));
        }
    }

    void start(QProcess& process, const QStringList& words) const
    {
        process.start(DEBRIEF_CLI_PATH, QStringList{"--db", bench.database->path()} + words);
        ASSERT_TRUE(process.waitForStarted());
    }

    void expectSoundAndCompletable()
    {
        EXPECT_NO_THROW(checkIntegrity(*bench.database));
        EXPECT_TRUE(bench.importFrom(bench.inbox()).failed.empty());
        const std::vector<Workout> workouts = bench.workouts();
        EXPECT_EQ(workouts.size(), fileCount);
        EXPECT_EQ(std::ranges::count(workouts, 1, &Workout::recordingCount), fileCount);
    }

    ImportBench bench;
};

} // namespace

TEST_F(Mishap, AnImportKilledAgainAndAgainLosesNothing)
{
    for (int afterMs = 5; afterMs < 500; afterMs += afterMs / 2) {
        QProcess import;
        start(import, {"import", bench.inbox()});
        import.waitForFinished(afterMs);
        import.kill();
        import.waitForFinished();
        EXPECT_NO_THROW(checkIntegrity(*bench.database));
    }
    expectSoundAndCompletable();
}

TEST_F(Mishap, AnImportThatRunsOutOfRoomSaysSoAndCanGoOnLater)
{
    QProcess import;
    import.setChildProcessModifier([] {
        constexpr rlimit smallFiles{200'000, 200'000};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &smallFiles);
    });
    start(import, {"import", bench.inbox()});
    ASSERT_TRUE(import.waitForFinished());
    EXPECT_EQ(import.exitCode(), 1);
    EXPECT_THAT(import.readAllStandardError().toStdString(), testing::HasSubstr("disk"));
    expectSoundAndCompletable();
}

TEST_F(Mishap, TwoProgramsImportTheSameFilesAtOnce)
{
    QProcess import;
    start(import, {"import", bench.inbox()});
    bench.importFrom(bench.inbox());
    ASSERT_TRUE(import.waitForFinished());
    EXPECT_EQ(import.exitCode(), 0);
    expectSoundAndCompletable();
}

} // namespace debrief::test
