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

} // namespace debrief::test
