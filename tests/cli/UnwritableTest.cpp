#include "formats/FileSaver.h"
#include "formats/FileWalker.h"
#include "services/ImportFixture.h"
#include "support/FullDisk.h"
#include "support/Privileges.h"

#include <QProcess>

namespace debrief::test {
namespace {

enum class Obstacle { ReadOnlyFolder, ReadOnlyFile, FullDisk };

struct Stranded {
    Obstacle obstacle;
    bool isOfFirstRelease; ///< So it needs a migration, and its figures a rebuild.
    bool hasLog;           ///< Its note is in a write-ahead log, as after a crash.
};

/// The real program, on a database that it cannot write.
class Unwritable : public testing::TestWithParam<std::tuple<Obstacle, bool, bool>> {
protected:
    static constexpr std::size_t workoutCount = 8;

    void SetUp() override
    {
        SKIP_WITHOUT(stranded.obstacle == Obstacle::FullDisk ? fileSizeLimits : permissionBits);
        const QString source = elsewhere.filePath("source.sqlite");
        unpackFile(DEBRIEF_FIXTURES_DIR "/schema-1/debrief.sqlite.gz", {},
                   [&](const FoundFile& file) { ASSERT_TRUE(saveFile(source, file.bytes.value(), Saving::Scratch)); });
        ASSERT_TRUE(stranded.isOfFirstRelease || openLogbook(*Database::open(source).value(), OriginSet::all()));
        sqlite::Handle writer = sqlite::open(sqlite::uriOf(source));
        sqlite::runScript(writer.get(), stranded.isOfFirstRelease
                                            ? "UPDATE workout SET note = 'Written last'"
                                            : R"(UPDATE workout SET corrections = '{"note": "Written last"}')");
        if (stranded.hasLog) {
            ASSERT_TRUE(QFile::copy(source + "-wal", path + "-wal"));
        } else {
            writer.reset();
        }
        ASSERT_TRUE(QFile::copy(source, path));
        if (stranded.obstacle == Obstacle::ReadOnlyFolder) {
            ASSERT_TRUE(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner));
        } else if (stranded.obstacle == Obstacle::ReadOnlyFile) {
            ASSERT_TRUE(QFile::setPermissions(path, QFile::ReadOwner));
        }
    }

    void TearDown() override { allowWriting(); }

    void allowWriting() const
    {
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    }

    int run(const QStringList& words)
    {
        QProcess program;
        dropPrivilegesOf(program);
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(DEBRIEF_CLI_PATH, QStringList{"--db", path} + words);
        EXPECT_TRUE(program.waitForFinished());
        printed = program.readAll().toStdString();
        return program.exitCode();
    }

    static void expectWhole(Database& database)
    {
        const Logbook logbook = openLogbook(database, OriginSet::all()).value();
        ASSERT_EQ(logbook.entries.size(), workoutCount);
        EXPECT_EQ(logbook.entries[0].workout.edits.note, "Written last");
    }

    Stranded stranded = {std::get<0>(GetParam()), std::get<1>(GetParam()), std::get<2>(GetParam())};
    QTemporaryDir folder;
    QTemporaryDir elsewhere;
    QString path = folder.filePath("log #1?.sqlite");
    std::string printed;
};

} // namespace

TEST_P(Unwritable, IsReadExportedAndBackedUpAndRefusesChanges)
{
    const bool isFull = stranded.obstacle == Obstacle::FullDisk;
    {
        const auto disk = isFull ? std::make_unique<FullDisk>() : nullptr;
        EXPECT_EQ(run({"call", "get_activity", R"({"activity_id": 1})"}), 0);
        EXPECT_THAT(printed, testing::HasSubstr("Written last"));
        EXPECT_EQ(run({"set", "units", "metric"}), 1);
        EXPECT_THAT(printed, testing::HasSubstr(isFull ? "room" : "cannot be written"));
        // A limit on the size of files binds the other disk too.
        if (!isFull) {
            ASSERT_EQ(run({"export", elsewhere.filePath("export")}), 0) << printed;
            ASSERT_EQ(run({"backup", elsewhere.filePath("backup")}), 0) << printed;
            ASSERT_EQ(run({"backup", elsewhere.filePath("backup")}), 0) << printed;
            const ImportBench fresh;
            fresh.importFrom(elsewhere.filePath("export"));
            expectWhole(*fresh.database);
            expectWhole(*Database::open(elsewhere.filePath("backup")).value());
        }
    }
    allowWriting();
    EXPECT_EQ(run({"set", "units", "metric"}), 0) << printed;
    expectWhole(*Database::open(path).value());
}

INSTANTIATE_TEST_SUITE_P(, Unwritable,
                         testing::Combine(testing::Values(Obstacle::ReadOnlyFolder, Obstacle::ReadOnlyFile,
                                                          Obstacle::FullDisk),
                                          testing::Bool(), testing::Bool()));

} // namespace debrief::test
