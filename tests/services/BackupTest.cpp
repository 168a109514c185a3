#include "services/backup/Backup.h"

#include "services/ImportFixture.h"
#include "services/athlete/Edits.h"
#include "store/CopyAndVerify.h"
#include "store/Query.h"
#include "support/Abilities.h"
#include "support/Corrections.h"

#include <future>

namespace debrief::test {
namespace {

class Backup : public testing::Test {
protected:
    /// One run is in the backup, and a second came after it.
    void SetUp() override
    {
        own.importBytes(fitFileOf(outingAt(0, {{.seconds = 1800}})));
        ASSERT_TRUE(editWorkout(*own.database, 1, {.note = "Kept"}));
        ASSERT_TRUE(backUp(*own.database, backupPath));
        own.importBytes(fitFileOf(outingAt(1500, {{.seconds = 1800}})));
    }

    [[nodiscard]] Result<QString> restoreFrom(const QString& path) const
    {
        return restoreBackup(databasePath, path, own.options.clock()).map(&Restored::keptPath);
    }

    static void spoil(const QString& path, qint64 fromByte)
    {
        QFile file(path);
        ASSERT_TRUE(file.open(QIODevice::ReadWrite) && file.seek(fromByte));
        file.write(QByteArray(file.size() - fromByte, 'x'));
    }

    [[nodiscard]] static std::size_t workoutsIn(const QString& path)
    {
        return openLogbook(*Database::open(path).value(), OriginSet::all()).value().entries.size();
    }

    ImportBench own;
    QString databasePath = own.database->path();
    QString backupPath = own.inbox() + "/backup.sqlite";
};

} // namespace

TEST_F(Backup, IsForItsOwnerAlone)
{
    SKIP_WITHOUT(permissionBits);
    EXPECT_EQ(QFileInfo(backupPath).permissions() & (QFile::ReadGroup | QFile::ReadOther), 0);
}

TEST_F(Backup, RestoresUnderAnOpenConnectionAndKeepsWhatWasThere)
{
    const QString kept = restoreFrom(backupPath).value();
    ASSERT_EQ(own.workouts().size(), 1);
    EXPECT_EQ(own.workouts()[0].edits.note, "Kept");
    EXPECT_FALSE(openWorkout(*own.database, 1, OriginSet::all())->timeline.elapsedS.empty());

    EXPECT_NE(restoreFrom(kept).value(), kept);
    EXPECT_EQ(own.workouts().size(), 2) << "A restore can be undone";
}

TEST_F(Backup, DoesNotTurnOnWhatWasSinceRefusedHere)
{
    ASSERT_TRUE(savePreferences(*own.database,
                                {.units = Units::Imperial, .sharesOuraApiDataWithAi = true, .showsMapTiles = true}));
    ASSERT_TRUE(backUp(*own.database, backupPath));
    ASSERT_TRUE(savePreferences(*own.database, {}));
    ASSERT_TRUE(restoreFrom(backupPath));
    EXPECT_EQ(own.logbook().profile.preferences, Preferences{.units = Units::Imperial});
}

TEST_F(Backup, MendsADatabaseThatIsDamagedAnywhere)
{
    own.database.reset();
    for (const qint64 fromByte : {0, 5 * 4096}) {
        spoil(databasePath, fromByte);
        EXPECT_TRUE(QFile::exists(restoreFrom(backupPath).value()));
        EXPECT_EQ(workoutsIn(databasePath), 1);
    }
}

TEST_F(Backup, ABadBackupChangesNothing)
{
    spoil(backupPath, 5 * 4096L);
    EXPECT_EQ(restoreFrom(backupPath).error().code, ErrorCode::Damaged);
    EXPECT_FALSE(restoreFrom(own.put("empty.sqlite", {})));
    EXPECT_FALSE(restoreFrom(own.inbox() + "/missing"));
    EXPECT_FALSE(restoreFrom(databasePath));
    EXPECT_EQ(own.workouts().size(), 2);
}

TEST_F(Backup, OneFromANewerVersionIsCalledSo)
{
    constexpr qint64 versionOffset = 60; // In SQLite's file header.
    QFile file(backupPath);
    ASSERT_TRUE(file.open(QIODevice::ReadWrite) && file.seek(versionOffset) && file.putChar(1) && file.flush());
    EXPECT_THAT(restoreFrom(backupPath).error().message.toStdString(),
                testing::StartsWith("The backup was made by a newer version"));
}

TEST_F(Backup, ReplacesAnEarlierBackupAndNoOtherFile)
{
    EXPECT_FALSE(backUp(*own.database, own.put("thesis.txt", "Chapter one")));
    EXPECT_FALSE(backUp(*own.database, databasePath));
    const QString inUse = Database::open(own.inbox() + "/partner.sqlite").value()->path();
    EXPECT_FALSE(backUp(*own.database, inUse));
    EXPECT_FALSE(backUp(*own.database, own.inbox() + "/no/such/folder"));
    EXPECT_TRUE(backUp(*own.database, backupPath));
    EXPECT_EQ(workoutsIn(backupPath), 2);
    EXPECT_TRUE(QDir(own.inbox()).entryList({"*.part*"}).isEmpty());
}

TEST_F(Backup, ANewDatabaseNeverReplacesTheBackupOfALostOne)
{
    const ImportBench fresh;
    EXPECT_THAT(backUp(*fresh.database, backupPath).error().message.toStdString(),
                testing::HasSubstr("another database"));
    ASSERT_TRUE(restoreBackup(fresh.database->path(), backupPath, own.options.clock()));
    EXPECT_EQ(fresh.workouts().size(), 1);
    EXPECT_TRUE(backUp(*fresh.database, backupPath)) << "Restored, it is the same database";
}

TEST_F(Backup, ADamagedOneIsReplaced)
{
    spoil(backupPath, 200);
    EXPECT_TRUE(backUp(*own.database, backupPath));
    EXPECT_EQ(workoutsIn(backupPath), 2);
}

TEST_F(Backup, ADatabaseCopiedByHandIsRestoredWithItsLog)
{
    const QString copy = own.inbox() + "/copy.sqlite";
    ASSERT_TRUE(QFile::copy(databasePath, copy) && QFile::copy(databasePath + "-wal", copy + "-wal"));
    const ImportBench fresh;
    ASSERT_TRUE(restoreBackup(fresh.database->path(), copy, own.options.clock()));
    EXPECT_EQ(fresh.workouts().size(), 2);
}

TEST_F(Backup, ADamagedWorkoutFileSparesTheEarlierBackupUntilAnImportMendsIt)
{
    execute(*own.database, "UPDATE original SET bytes = substr(bytes, 1, length(bytes) - 1)");
    EXPECT_THAT(backUp(*own.database, backupPath).error().message.toStdString(), testing::HasSubstr("2 damaged"));
    EXPECT_TRUE(backUp(*own.database, own.inbox() + "/another.sqlite"));

    EXPECT_EQ(own.importFrom(own.inbox()).known, 2);
    EXPECT_TRUE(backUp(*own.database, backupPath));
    EXPECT_TRUE(openWorkout(*own.database, 1, OriginSet::all()));
}

TEST_F(Backup, OneWithADamagedWorkoutFileReplacesNoSoundTrainingButRescuesALostLog)
{
    execute(*Database::open(backupPath).value(), "UPDATE original SET bytes = substr(bytes, 1, length(bytes) - 1)");
    EXPECT_THAT(restoreFrom(backupPath).error().message.toStdString(), testing::HasSubstr("1 damaged"));
    EXPECT_TRUE(openWorkout(*own.database, 2, OriginSet::all()));

    const ImportBench fresh;
    const Restored restored = restoreBackup(fresh.database->path(), backupPath, own.options.clock()).value();
    EXPECT_THAT(restored.warning().toStdString(), testing::HasSubstr("1 damaged"));
    EXPECT_EQ(fresh.workouts().at(0).edits.note, "Kept");
}

TEST_F(Backup, OneWithPagesOfAnotherSizeIsRestored)
{
    sqlite::runScript(Database::open(backupPath).value()->handle(), "PRAGMA page_size = 4096; VACUUM");
    ASSERT_TRUE(restoreFrom(backupPath));
    EXPECT_EQ(workoutsIn(databasePath), 1);
}

TEST_F(Backup, ARestoreStopsAnImportAndKeepsAllThatItHadStored)
{
    for (int day = 1; day <= 200; ++day) {
        own.put(QString("many/%1.fit").arg(day), fitFileOf(outingAt(-1440.0 * day, {{.seconds = 300}})));
    }
    std::size_t stored = 0;
    QString kept;
    const Task task{.report = [&](const Progress& progress) {
        if (progress.done >= 150 && kept.isEmpty()) {
            stored = workoutsIn(databasePath);
            kept = restoreFrom(backupPath).value();
        }
    }};
    const auto imported = importPaths(*own.database, {own.inbox() + "/many"}, task, own.options);
    EXPECT_THAT(imported.error().message.toStdString(), testing::HasSubstr("restored"));
    EXPECT_GT(stored, 2);
    EXPECT_EQ(workoutsIn(kept), stored);
    EXPECT_EQ(workoutsIn(databasePath), 1);
}

TEST_F(Backup, NobodyWritesBetweenTheKeptCopyAndTheRestoreOrAfterIt)
{
    sqlite::runScript(own.database->handle(), "PRAGMA busy_timeout = 0");
    const auto edit = [&] { return editWorkout(*own.database, 1, {.note = "Lost"}).error().message.toStdString(); };
    replaceContents(*Database::open(databasePath).value(), *Database::open(backupPath).value(),
                    [&] { EXPECT_THAT(edit(), testing::HasSubstr("busy")); });
    EXPECT_THAT(edit(), testing::HasSubstr("restored"));
    EXPECT_TRUE(editWorkout(*Database::open(databasePath).value(), 1, {.note = "New"}));
}

TEST_F(Backup, TwoToOneNameTakeTurns)
{
    const ImportBench other;
    const auto start = [&](const QString& from, const char* name) {
        return std::async(std::launch::async,
                          [from, to = own.inbox() + name] { return backUp(*Database::open(from).value(), to); });
    };
    auto first = start(databasePath, "/same");
    EXPECT_TRUE(start(databasePath, "/same").get());
    EXPECT_TRUE(first.get());
    EXPECT_EQ(workoutsIn(own.inbox() + "/same"), 2);

    first = start(databasePath, "/contested");
    const bool isOthers = start(other.database->path(), "/contested").get().has_value();
    EXPECT_NE(first.get().has_value(), isOthers);
    EXPECT_EQ(workoutsIn(own.inbox() + "/contested"), isOthers ? 0 : 2);
    EXPECT_EQ(QDir(own.inbox()).entryList({"same*", "contested*"}).size(), 2);
}

} // namespace debrief::test
