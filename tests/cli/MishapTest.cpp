#include "services/ImportFixture.h"
#include "services/backup/Backup.h"
#include "store/CopyAndVerify.h"
#include "support/FullDisk.h"
#include "support/Privileges.h"

#include <QProcess>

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
    SKIP_WITHOUT(fileSizeLimits);
    QProcess import;
    {
        const FullDisk disk(200'000);
        start(import, {"import", bench.inbox()});
    }
    ASSERT_TRUE(import.waitForFinished());
    EXPECT_EQ(import.exitCode(), 1);
    EXPECT_THAT(import.readAllStandardError().toStdString(), testing::HasSubstr("disk"));
    expectSoundAndCompletable();
}

TEST(ReadOnlyFolder, EveryCommandThatWritesSaysSoAndLeavesItAsItIs)
{
    SKIP_WITHOUT(permissionBits);
    ImportBench bench;
    const QString run = bench.put("run.fit", fitFileOf(outingAt(0, {{.seconds = 600}})));
    bench.importFrom(run);
    const QString writable = bench.database->path();
    const QString backup = writable + ".bak";
    ASSERT_TRUE(backUp(*bench.database, backup));
    bench.database.reset();

    const QTemporaryDir locked;
    const QString inside = locked.filePath("log.sqlite");
    ASSERT_TRUE(QFile::copy(writable, inside));
    ASSERT_TRUE(QFile::setPermissions(locked.path(), QFile::ReadOwner | QFile::ExeOwner));
    const std::vector<std::pair<QStringList, const char*>> cases{
        {{locked.filePath("new.sqlite"), "import", run}, "cannot be created"},
        {{inside, "import", run}, "Check the permissions"},
        {{inside, "restore", backup}, "cannot be written"},
        {{writable, "backup", locked.filePath("backup")}, "cannot be written"},
        {{writable, "export", locked.filePath("export")}, "cannot be created"},
    };
    for (const auto& [words, hint] : cases) {
        QProcess program;
        dropPrivilegesOf(program);
        program.start(DEBRIEF_CLI_PATH, QStringList{"--db"} + words);
        EXPECT_TRUE(program.waitForFinished());
        EXPECT_EQ(program.exitCode(), 1) << words.join(' ').toStdString();
        EXPECT_THAT(program.readAllStandardError().toStdString(), testing::HasSubstr(hint));
    }
    EXPECT_EQ(QDir(locked.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"log.sqlite"});

    ASSERT_TRUE(QFile::setPermissions(locked.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    bench.database = Database::open(inside).value();
    EXPECT_EQ(bench.workouts().size(), 1);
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

TEST_F(Mishap, AKilledRestoreChangesNothingAndItsFolderGoesAtTheNextStart)
{
    SKIP_WITHOUT(fileSizeLimits);
    const QString backup = bench.inbox() + ".bak";
    ASSERT_TRUE(backUp(*bench.database, backup));
    bench.importFrom(bench.inbox());
    QProcess restore;
#ifdef Q_OS_UNIX
    // There is room for the empty backup, and none for the copy of the present state.
    restore.setChildProcessModifier([roomBytes = static_cast<rlim_t>(QFileInfo(backup).size())] {
        const rlimit limit{roomBytes, roomBytes};
        const rlimit noCore{};
        std::signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_FSIZE, &limit);
        setrlimit(RLIMIT_CORE, &noCore);
    });
#endif
    start(restore, {"restore", backup});
    restore.waitForFinished();
    const auto litter = [&] { return QFileInfo(backup).dir().entryList({"log.sqlite.*"}); };
    ASSERT_THAT(litter().filter(".restoring-"), testing::SizeIs(1));

    bench.database = Database::open(bench.database->path()).value();
    EXPECT_THAT(litter(), testing::IsEmpty());
    EXPECT_EQ(bench.workouts().size(), fileCount);
}

TEST_F(Mishap, ARestoreDuringAnotherProgramsImportLosesNothingInSilence)
{
    const QString backup = bench.inbox() + ".bak";
    ASSERT_TRUE(backUp(*bench.database, backup));
    QProcess import;
    start(import, {"import", bench.inbox()});
    std::size_t seen = 0;
    while (seen == 0 && import.state() == QProcess::Running) {
        import.waitForFinished(5);
        seen = bench.workouts().size();
    }
    const Restored restored = restoreBackup(bench.database->path(), backup, bench.options.clock()).value();
    import.waitForFinished();
    const std::size_t kept = openLogbook(*Database::open(restored.keptPath).value(), OriginSet::all())->entries.size();
    EXPECT_TRUE(bench.workouts().empty());
    EXPECT_GE(kept, seen);
    EXPECT_EQ(kept == fileCount, import.exitCode() == 0);
}

} // namespace debrief::test
