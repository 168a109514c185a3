#include "store/Migrations.h"

#include "store/Query.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <thread>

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
        file.open(QIODevice::ReadOnly);
        return file.readAll();
    }

    void expectRefusedUntouched(const char* words) const
    {
        const QByteArray before = bytes();
        const auto opened = Database::open(path);
        ASSERT_FALSE(opened);
        EXPECT_THAT(opened.error().message.toStdString(), testing::HasSubstr(words));
        EXPECT_EQ(bytes(), before);
    }

    QTemporaryDir folder;
    QString path = folder.filePath("log.sqlite");
};

} // namespace

TEST_F(Migrations, ANewDatabaseIsPrivateAndInWalMode)
{
    const QString nested = folder.filePath("not/yet/log.sqlite");
    const auto database = Database::open(nested).value();
    EXPECT_EQ(QFileInfo(nested).permissions() & (QFile::ReadGroup | QFile::ReadOther), 0);
    EXPECT_EQ(Query(*database, "PRAGMA journal_mode").run().single<QString>(), "wal");
    EXPECT_EQ(numberFrom(*database, "PRAGMA user_version"), builtInMigrations().size());
}

TEST_F(Migrations, TheDatabaseIsCopiedFirst)
{
    const auto database = Database::open(path).value();
    execute(*database, "INSERT INTO ill_day VALUES (?)", QDate(2026, 1, 1));
    ASSERT_TRUE(tryToMigrate(*database, "DROP TABLE ill_day;\n"));

    const auto copy = Database::open(QString("%1.v%2.bak").arg(path).arg(builtInMigrations().size())).value();
    EXPECT_EQ(numberFrom(*copy, "SELECT count(*) FROM ill_day"), 1);
}

TEST_F(Migrations, AFailingOneChangesNothing)
{
    const auto database = Database::open(path).value();
    EXPECT_FALSE(tryToMigrate(*database, "DROP TABLE ill_day;\nDROP TABLE no_such_table;\n"));
    EXPECT_EQ(numberFrom(*database, "SELECT count(*) FROM ill_day"), 0);
    EXPECT_EQ(numberFrom(*database, "PRAGMA user_version"), builtInMigrations().size());
}

TEST_F(Migrations, ADatabaseFromANewerVersionIsRefusedUntouched)
{
    ASSERT_TRUE(tryToMigrate(*Database::open(path).value(), "CREATE TABLE later (x);\n"));
    expectRefusedUntouched("newer version");
}

TEST_F(Migrations, AnotherProgramsDatabaseIsRefusedUntouched)
{
    {
        QSqlDatabase other = QSqlDatabase::addDatabase("QSQLITE", "other");
        other.setDatabaseName(path);
        ASSERT_TRUE(other.open());
        ASSERT_TRUE(QSqlQuery(other).exec("CREATE TABLE recipes (name)"));
    }
    QSqlDatabase::removeDatabase("other");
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

} // namespace debrief::test
