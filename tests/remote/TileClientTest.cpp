#include "remote/TileClient.h"

#include "support/FakeServer.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

class Tiles : public testing::Test {
protected:
    /// With a new client each time, as after a restart.
    [[nodiscard]] Result<QByteArray> fetchOnDay(int day) const
    {
        return TileClient(server.url() + "/{z}/{x}/{y}.png", folder.path(), {})
            .fetch({14, 8802, 5373}, QDateTime(QDate(2026, 6, day), QTime(12, 0)));
    }

    const QByteArray picture = "\x89PNG of a town";
    QTemporaryDir folder;
    FakeServer server;
};

} // namespace

TEST_F(Tiles, AreKeptForAWeekAndThenAskedForConditionally)
{
    server.script({{200, picture, {{"ETag", "\"a\""}, {"Cache-Control", "max-age=60"}}}, {304}});
    EXPECT_EQ(fetchOnDay(1).value_or(""), picture);
    EXPECT_EQ(fetchOnDay(7).value_or(""), picture);
    ASSERT_EQ(server.requests("/14/8802/5373.png").size(), 1);
    EXPECT_TRUE(server.requests().front().header("user-agent").startsWith("Debrief/"));
    EXPECT_EQ(server.requests().front().header("cache-control"), "");

    EXPECT_EQ(fetchOnDay(9).value_or(""), picture);
    EXPECT_EQ(fetchOnDay(15).value_or(""), picture);
    ASSERT_EQ(server.requests().size(), 2);
    EXPECT_EQ(server.requests().back().header("if-none-match"), "\"a\"");
}

TEST_F(Tiles, AreKeptAsLongAsTheServerAsksAndServeWhenItFails)
{
    server.script({{200, picture, {{"Cache-Control", "max-age=1728000"}}}, {503}});
    for (const int day : {1, 20, 30}) {
        EXPECT_EQ(fetchOnDay(day).value_or(""), picture);
    }
    EXPECT_EQ(server.requests().size(), 2);
}

TEST_F(Tiles, ASignInPageIsNoTileAndIsNotKept)
{
    server.script({{200, "<html>Welcome to the hotel</html>"}, {200, picture}});
    EXPECT_FALSE(fetchOnDay(1));
    EXPECT_EQ(fetchOnDay(1).value_or(""), picture);
}

TEST_F(Tiles, AnAddressNeedsItsPlaceholdersAndNoPassword)
{
    EXPECT_TRUE(TileClient::checkAddress(server.url() + "/{z}/{x}/{y}.png"));
    EXPECT_FALSE(TileClient::checkAddress(server.url() + "/{z}/{x}.png"));
    EXPECT_FALSE(TileClient::checkAddress(server.url().replace("//", "//me:secret@") + "/{z}/{x}/{y}.png"));
    EXPECT_FALSE(TileClient::checkAddress(server.url().replace("http", "ftp") + "/{z}/{x}/{y}.png"));
}

} // namespace debrief::test
