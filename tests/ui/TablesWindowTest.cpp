#include "ui/WindowFixture.h"

#include <QAbstractButton>
#include <QDir>
#include <QLineEdit>
#include <QScopeGuard>
#include <QTest>

namespace debrief::test {
namespace {

constexpr const char* unsaidTable = "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,Max HR\n"
                                    "Running,6/4/2026 7:10,FALSE,Lake loop,5.00,400,0:45:00,140,150\n";

} // namespace

using testing::HasSubstr;

TEST_F(Window, AsksWhatATableLeavesUnsaid)
{
    open();
    drop(write("Activities.csv", unsaidTable));
    settle();
    EXPECT_THAT(textOf("tableQuestion"), HasSubstr("6 April 2026 or 4 June 2026"));
    click("month-first");
    ASSERT_TRUE(eventually([this] { return shows("imperial"); }));
    EXPECT_THAT(textOf("tableQuestion"), HasSubstr("5.00 in 0:45:00"));
    click("imperial");

    ASSERT_TRUE(eventually([this] { return shows("distanceTile"); }));
    settle();
    EXPECT_THAT(textOf("notice"), HasSubstr("1 added"));
    EXPECT_THAT(textOf("workoutFacts"), HasSubstr("4 Jun 2026"));
    EXPECT_THAT(valueOf("distanceTile"), testing::StartsWith("8.0"));
}

TEST_F(Window, LeavesOutATableWhoseQuestionIsDeclined)
{
    write("Activities.csv", unsaidTable);
    openWith({{}});
    click("skipTable");
    EXPECT_THAT(textOf("notice"), HasSubstr("1 added · 1 skipped"));
    EXPECT_EQ(rowCount(), 1);
}

TEST_F(Window, SaysWhichDaysAnExportCovers)
{
    open();
    drop(write("sleepData.json",
               R"([{"calendarDate": "2026-06-25", "deepSleepSeconds": 3600, "lightSleepSeconds": 21600}])"));
    settle();
    EXPECT_THAT(textOf("notice"), HasSubstr("Days of sleep and wellness: 1"));
    click("noticeAction");
    EXPECT_THAT(textOf("importDetails"), HasSubstr("The wellness values are from Thu 25 Jun 2026."));
}

TEST_F(Window, ImportsFromTheWatchedFolderByItself)
{
    write(activityOf({.daysAgo = 2}));
    open();
    click("settingsButton");
    click("chooseWatchedFolder");
    find<QLineEdit>("fileNameEdit").setText(folder());
    QTest::keyClick(&find("fileNameEdit"), Qt::Key_Return);
    ASSERT_TRUE(eventually([this] { return logbook().entries.size() == 1; }));
    EXPECT_THAT(textOf("watchedFolder"), HasSubstr(folder().toStdString()));

    write(activityOf({}));
    ASSERT_TRUE(eventually([this] { return logbook().entries.size() == 2; }));
    EXPECT_THAT(textOf("notice"), testing::Eq("1 added"));

    click("settingsButton");
    click("stopWatching");
    EXPECT_TRUE(logbook().profile.preferences.watchedFolder.isEmpty());
}

TEST_F(Window, TriesAFileOfTheWatchedFolderAgain)
{
    write(activityOf({.daysAgo = -5}));
    open();
    click("settingsButton");
    click("chooseWatchedFolder");
    find<QLineEdit>("fileNameEdit").setText(folder());
    QTest::keyClick(&find("fileNameEdit"), Qt::Key_Return);
    ASSERT_TRUE(eventually([this] { return textOf("notice").find("1 failed") != std::string::npos; }));

    setClock(today().addDays(6).startOfDay());
    EXPECT_TRUE(eventually([this] { return logbook().entries.size() == 1; }));
}

TEST_F(Window, ImportsFromAPluggedInWatchByItself)
{
    ASSERT_TRUE(QDir(folder()).mkpath("GARMIN/Activity"));
    ASSERT_TRUE(QFile::rename(write(activityOf({})), folder() + "/GARMIN/Activity/run.fit"));
    qputenv("DEBRIEF_VOLUMES", folder().toUtf8());
    const auto unplug = qScopeGuard([] { qputenv("DEBRIEF_VOLUMES", "none"); });
    open();
    ASSERT_TRUE(eventually([this] { return logbook().entries.size() == 1; }));
    settle();

    click("settingsButton");
    QTest::mouseClick(find("import_from_watches").findChildren<QAbstractButton*>().back(), Qt::LeftButton);
    settle();
    EXPECT_FALSE(logbook().profile.preferences.importsFromWatches);
    close();
}

} // namespace debrief::test
