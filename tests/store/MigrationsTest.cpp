#include "store/Migrations.h"

#include "store/Query.h"
#include "support/Abilities.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <sqlite3.h>

#include <csignal>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace debrief::test {
namespace {

class Migrations : public testing::Test {
protected:
    [[nodiscard]] static Result<> tryToMigrate(Database& database, const QString& script)
    {
        return guarded([&] {
            migrate(database, builtInMigrations() + QStringList{script});
            return Result<>();
        });
    }

    [[nodiscard]] static int numberFrom(Database& database, const QString& sql)
    {
        return Query(database, sql).run().single<int>().value_or(-1);
    }

    [[nodiscard]] QByteArray bytes() const
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void expectRefusedUntouched(const char* words) const
    {
        const QByteArray before = bytes();
        const auto opened = Database::open(path);
        ASSERT_FALSE(opened);
        EXPECT_THAT(opened.error().message.toStdString(), testing::HasSubstr(words));
        EXPECT_EQ(bytes(), before);
    }

    /// In another process, which is killed as it first writes beyond that size of any file. Returns whether it was.
    [[nodiscard]] bool isKilledMigrating([[maybe_unused]] const QString& script,
                                         [[maybe_unused]] std::uint64_t sizeBytes) const
    {
#ifdef Q_OS_UNIX
        const pid_t child = fork();
        if (child == 0) {
            auto database = Database::open(path).value();
            const rlimit limit{sizeBytes, sizeBytes};
            std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
            setrlimit(RLIMIT_FSIZE, &limit);
            std::ignore = tryToMigrate(*database, script);
            database.reset();
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status);
#else
        return false;
#endif
    }

    /// Past Database, which refuses a file of another program or version.
    [[nodiscard]] QString plainAnswerTo(const QString& sql) const
    {
        QString answer;
        const auto keep = [](void* kept, int /*count*/, char** values, char** /*names*/) {
            *static_cast<QString*>(kept) = QString::fromUtf8(*values);
            return 0;
        };
        EXPECT_EQ(sqlite3_exec(sqlite::open(sqlite::uriOf(path)).get(), qUtf8Printable(sql), keep, &answer, nullptr),
                  SQLITE_OK);
        return answer;
    }

    QTemporaryDir folder;
    QString path = folder.filePath("log.sqlite");
};

} // namespace

TEST_F(Migrations, ANewDatabaseIsPrivateAndInWalMode)
{
    const QString nested = folder.filePath("not/yet/log.sqlite");
    const auto database = Database::open(nested).value();
    EXPECT_EQ(Query(*database, "PRAGMA journal_mode").run().single<QString>(), "wal");
    EXPECT_EQ(numberFrom(*database, "PRAGMA user_version"), builtInMigrations().size());
    SKIP_WITHOUT(permissionBits);
    EXPECT_EQ(QFileInfo(nested).permissions() & (QFile::ReadGroup | QFile::ReadOther), 0);
}

TEST_F(Migrations, TheDatabaseIsCopiedFirst)
{
    const auto database = Database::open(path).value();
    execute(*database, "INSERT INTO ill_day VALUES (?)", QDate(2026, 1, 1));
    ASSERT_TRUE(tryToMigrate(*database, "DROP TABLE ill_day;\n"));

    const auto copy = Database::open(QString("%1.v%2.bak").arg(path).arg(builtInMigrations().size())).value();
    EXPECT_EQ(numberFrom(*copy, "SELECT count(*) FROM ill_day"), 1);
}

TEST_F(Migrations, NoIdOfAWorkoutIsGivenTwice)
{
    sqlite::runScript(sqlite::open(sqlite::uriOf(path)).get(), builtInMigrations().front() + R"(
        INSERT INTO workout (id, is_deleted, note) VALUES (3, 1, 'Windy'), (8, 0, '');
        DELETE FROM workout WHERE id = 8;
        PRAGMA application_id = 0x44627266;
        PRAGMA user_version = 1;)");
    const auto database = Database::open(path).value();
    EXPECT_EQ(numberFrom(*database, R"(SELECT id FROM workout WHERE is_deleted AND corrections = '{"note":"Windy"}')"),
              3);
    execute(*database, "INSERT INTO workout DEFAULT VALUES");
    EXPECT_EQ(numberFrom(*database, "SELECT max(id) FROM workout"), 9);
}

TEST_F(Migrations, AFailingOneChangesNothing)
{
    const auto database = Database::open(path).value();
    EXPECT_FALSE(tryToMigrate(*database, "DROP TABLE ill_day;\nDROP TABLE no_such_table;\n"));
    EXPECT_EQ(numberFrom(*database, "SELECT count(*) FROM ill_day"), 0);
    EXPECT_EQ(numberFrom(*database, "PRAGMA user_version"), builtInMigrations().size());
}

// The lock, the copy, the log and the database are written in that order, and each is larger than the one before. So
// a rising limit moves the kill through all of them.
TEST_F(Migrations, OneThatIsKilledAtAnyMomentIsDoneWholeOrCanBeDoneAgain)
{
    SKIP_WITHOUT(fileSizeLimits);
    const QString start = path;
    execute(*Database::open(start).value(), "INSERT INTO ill_day VALUES (?)", QDate(2026, 1, 1));
    const qint64 startBytes = QFileInfo(start).size();
    const QString script =
        QString("ALTER TABLE ill_day RENAME TO later;\nCREATE TABLE filler AS SELECT zeroblob(%1);\n")
            .arg(2 * startBytes);
    int killedBefore = 0;
    int killedAfter = 0;
    for (qint64 sizeBytes = 0; sizeBytes < 3 * startBytes; sizeBytes += startBytes / 7) {
        const QTemporaryDir scene;
        path = scene.filePath("log.sqlite");
        ASSERT_TRUE(QFile::copy(start, path));
        ASSERT_TRUE(isKilledMigrating(script, sizeBytes));

        EXPECT_EQ(plainAnswerTo("PRAGMA integrity_check"), "ok");
        const bool isDone = plainAnswerTo("PRAGMA user_version").toInt() > builtInMigrations().size();
        ++(isDone ? killedAfter : killedBefore);
        ASSERT_TRUE(isDone || tryToMigrate(*Database::open(path).value(), script));
        EXPECT_EQ(plainAnswerTo("SELECT day FROM later"), "2026-01-01");

        const QFileInfoList beside = QDir(scene.path()).entryInfoList({"log.sqlite.*"});
        ASSERT_EQ(beside.size(), 1) << "The copy, and no litter";
        path = beside.front().filePath();
        EXPECT_EQ(plainAnswerTo("SELECT day FROM ill_day"), "2026-01-01");
    }
    EXPECT_GT(killedBefore, 0);
    EXPECT_GT(killedAfter, 0);
}

TEST_F(Migrations, ADatabaseFromANewerVersionIsRefusedUntouched)
{
    ASSERT_TRUE(tryToMigrate(*Database::open(path).value(), "CREATE TABLE later (x);\n"));
    expectRefusedUntouched("newer version");
}

TEST_F(Migrations, AnotherProgramsDatabaseIsRefusedUntouched)
{
    std::ignore = plainAnswerTo("CREATE TABLE recipes (name)");
    expectRefusedUntouched("another program");
}

TEST_F(Migrations, AFileThatIsNoDatabaseIsRefusedUntouched)
{
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QByteArray("Dear diary. ").repeated(200));
    file.close();
    expectRefusedUntouched("database");
}

TEST_F(Migrations, SeveralCanOpenANewDatabaseAtOnce)
{
    std::array<bool, 4> didOpen{};
    {
        std::vector<std::jthread> threads;
        threads.reserve(didOpen.size());
        for (bool& result : didOpen) {
            threads.emplace_back([&] { result = Database::open(path).has_value(); });
        }
    }
    EXPECT_THAT(didOpen, testing::Each(true));
}

TEST_F(Migrations, AScriptMayBeLaidOutInAnyWay)
{
    const auto database = Database::open(path).value();
    ASSERT_TRUE(tryToMigrate(*database,
                             "CREATE TABLE a (x); CREATE TABLE b (x); -- Two on a line;\r\n"
                             "CREATE TRIGGER t AFTER INSERT ON a BEGIN\nINSERT INTO b VALUES (new.x);\nEND;\n"
                             "INSERT INTO a VALUES ('one;\ntwo');\n-- The end.\n"));
    EXPECT_EQ(Query(*database, "SELECT x FROM b").run().single<QString>(), "one;\ntwo");
}

TEST_F(Migrations, AnOlderProgramThatIsStillOpenWritesNoMore)
{
    const auto older = Database::open(path).value();
    ASSERT_TRUE(tryToMigrate(*Database::open(path).value(), "CREATE TABLE later (x);"));
    EXPECT_THROW(execute(*older, "INSERT INTO ill_day VALUES ('2026-01-01')"), StoreFailure);
    EXPECT_EQ(numberFrom(*older, "SELECT count(*) FROM ill_day"), 0);
}

} // namespace debrief::test
