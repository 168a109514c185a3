#include "ui/WindowFixture.h"

#include <QFile>

namespace debrief::test {

TEST_F(Window, TheDemoLeavesTheOwnDatabaseUntouched)
{
    open();
    click("tryDemo");
    const QString throwaway = window().session().databasePath();
    EXPECT_TRUE(shows("demoBanner"));
    EXPECT_GT(rowCount(), 100);
    for (const char* name : {"headline", "tomorrowCard"}) {
        EXPECT_EQ(find(name).visibleRegion().boundingRect(), find(name).rect()) << name << " needs scrolling";
    }
    click("illToday");

    click("leaveDemo");
    EXPECT_FALSE(shows("demoBanner"));
    EXPECT_TRUE(shows("welcomePage"));
    EXPECT_TRUE(logbook().entries.empty());
    EXPECT_TRUE(logbook().profile.illDays.empty());
    EXPECT_TRUE(logbook().profile.thresholds.empty());
    EXPECT_TRUE(eventually([&throwaway] { return !QFile::exists(throwaway); }));
}

TEST_F(Window, FilesDroppedOnTheDemoGoToTheOwnDatabase)
{
    open(true);
    EXPECT_FALSE(QFile::exists(databasePath()));

    drop(write(activityOf({.name = "Mine"})));
    settle();
    EXPECT_FALSE(shows("demoBanner"));

    close();
    open();
    EXPECT_EQ(rowCount(), 1);
    EXPECT_EQ(textOf("workoutTitle"), "Mine");
}

} // namespace debrief::test
