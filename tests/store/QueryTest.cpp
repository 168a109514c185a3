#include "store/Query.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// Statements are kept for reuse, which must never show.
class Queries : public testing::Test {
protected:
    Queries()
    {
        execute(*database, "CREATE TABLE shoe (size INTEGER UNIQUE)");
        execute(*database, "INSERT INTO shoe VALUES (41), (42)");
    }

    [[nodiscard]] std::optional<int> smallest() const { return Query(*database, bySize).run().single<int>(); }

    const QString bySize = "SELECT size FROM shoe ORDER BY size";
    QTemporaryDir folder;
    std::unique_ptr<Database> database = Database::open(folder.filePath("db")).value();
};

} // namespace

TEST_F(Queries, TwoOfOneTextKeepTheirOwnPlaces)
{
    Query outer(*database, bySize);
    EXPECT_EQ(outer.run().single<int>(), 41);
    EXPECT_EQ(smallest(), 41);
    EXPECT_EQ(outer.single<int>(), 42);
}

TEST_F(Queries, OneThatWasLeftHalfReadDoesNotHideLaterWrites)
{
    EXPECT_EQ(smallest(), 41);
    execute(*Database::open(database->path()).value(), "INSERT INTO shoe VALUES (36)");
    EXPECT_EQ(Query(*database, "SELECT count(*) FROM shoe").run().single<int>(), 3);
}

TEST_F(Queries, OneThatFailedWorksAgain)
{
    EXPECT_THROW(execute(*database, "INSERT INTO shoe VALUES (?)", 41), StoreFailure);
    EXPECT_EQ(execute(*database, "INSERT INTO shoe VALUES (?)", 40), 1);
    EXPECT_EQ(smallest(), 40);
}

TEST_F(Queries, ValuesAreBoundOneByOneAndMustAllBeThere)
{
    Query sum(*database, "SELECT ? + ? + ?");
    EXPECT_EQ(sum.bind(1).bind(2).run(3).single<int>(), 6);
    EXPECT_EQ(sum.bind(4).bind(5).bind(6).run().single<int>(), 15);
    EXPECT_THROW(sum.run(1, 2), StoreFailure);
}

TEST_F(Queries, EmptyIsNotNullAndTextComesBackWhole)
{
    const QString text = QString::fromUtf8("膝\0🏃", 8);
    Query query(*database, "SELECT typeof(?), typeof(?), ?, ?");
    EXPECT_EQ(query.run(QString(), QByteArray(), text, std::optional<double>()).single<QString>(), "text");
    EXPECT_EQ(query.take<QString>(), "blob");
    EXPECT_EQ(query.take<QString>(), text);
    EXPECT_EQ(query.take<std::optional<double>>(), std::nullopt);
}

} // namespace debrief::test
