#include "services/athlete/Settings.h"
#include "ui/WindowFixture.h"
#include "ui/charts/Chart.h"

#include <QLineEdit>
#include <QTableWidget>
#include <QTest>
#include <QXYSeries>

namespace debrief::test {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Window, TheCalendarOpensAWorkoutByMouseAndReviewsAWeekByKeys)
{
    std::vector<Outline> runs = dailyRuns(31);
    runs.push_back({.daysAgo = 40, .name = "<b>Far back</b>"});
    std::ranges::find(runs, 2, &Outline::daysAgo)->name = "Harbour loop";
    openWith(runs);
    click("logButton");
    EXPECT_EQ(textOf("weekHeadline"), "10.9 km so far. By the end of Wednesday you have usually done 10.9 km.");

    auto& calendar = find<QTableView>("calendar");
    const int thisWeek = calendar.currentIndex().row();
    QTest::keyClick(&calendar, Qt::Key_Down);
    settle();
    EXPECT_THAT(textOf("weekHeadline"), HasSubstr("A steady week: 25.5 km"));

    QTest::mouseClick(calendar.viewport(), Qt::LeftButton, {},
                      calendar.visualRect(calendar.model()->index(thisWeek, Qt::Tuesday)).center());
    settle();
    EXPECT_EQ(textOf("workoutTitle"), "Harbour loop");

    click("logButton");
    calendar.setCurrentIndex(calendar.model()->index(thisWeek + 6, Qt::Saturday));
    EXPECT_THAT(calendar.currentIndex().data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("&lt;b&gt;"));
    QTest::keyClick(&calendar, Qt::Key_Return);
    settle();
    EXPECT_EQ(textOf("workoutTitle"), "<b>Far back</b>");
}

TEST_F(Window, AnOldLogOpensOnItsLastActiveDay)
{
    openWith({{.daysAgo = 400}, {.daysAgo = 402}});
    click("logButton");
    EXPECT_EQ(find<QTableView>("calendar").model()->rowCount(), 1);
    EXPECT_THAT(textOf("weekReview"), AllOf(HasSubstr("25 May 2025"), HasSubstr("14.5 km in the bank")));
    openTab("totalsTab");
    EXPECT_THAT(textOf("monthTotal"), AllOf(HasSubstr("May 2025"), HasSubstr("14.5 km")));
}

TEST_F(Window, TotalsFollowTheSportMeasurePeriodAndUnits)
{
    openWith({{.daysAgo = 1}, {.daysAgo = 2, .minutes = 60, .speedMps = 8, .sport = Sport::Cycling}, {.daysAgo = 370}});
    click("logButton");
    openTab("totalsTab");
    choose("totalsSport", "Run");
    EXPECT_EQ(valueOf("yearTotal"), "7.3 km");
    EXPECT_EQ(find<ui::Chart>("yearsChart").chartData().series.size(), 2);
    window().session().edit([](Database& database) { return saveSettingText(database, "units", "imperial", {}); });
    settle();
    EXPECT_EQ(valueOf("weekTotal"), "4.5 mi");

    choose("totalsSport", "All sports");
    click("totalsMeasure1");
    click("totalsPeriod2");
    EXPECT_EQ(valueOf("weekTotal"), "1 h 40 min");
    EXPECT_EQ(find<QTableWidget>("totalsTable").rowCount(), 2);
    EXPECT_EQ(find<ui::Chart>("totalsChart").chartData().series.size(), 2);
}

TEST_F(Window, RecordsAndCurvesLeadToTheirWorkouts)
{
    openWith({{.daysAgo = 9, .name = "First"}, {.daysAgo = 2, .speedMps = 3.2}});
    click("logButton");
    openTab("recordsTab");
    EXPECT_EQ(find<QTableWidget>("records").item(0, 0)->text(), "5K");
    const auto stairs = qobject_cast<QXYSeries*>(find<ui::Chart>("recordChart").chart()->series().at(0))->points();
    EXPECT_EQ(stairs.at(1), QPointF(stairs.at(2).x(), stairs.at(0).y())) << "A record stands until it is beaten";
    QTest::keyClick(&find("recordHistory"), Qt::Key_Down);
    click("openRecord");
    EXPECT_EQ(textOf("workoutTitle"), "First");

    click("logButton");
    openTab("curveTab");
    EXPECT_TRUE(find<ui::Chart>("curveChart").chartData().hasValues());
    EXPECT_THAT(textOf("criticalMeaning"), HasSubstr("all-out"));
    click("curveSport1");
    EXPECT_THAT(textOf("noCurve"), HasSubstr("power meter"));
}

TEST_F(Window, APairIsAddedWearsOutAndIsRetired)
{
    openWith({{.daysAgo = 0}});
    click("logButton");
    openTab("shoesTab");
    EXPECT_TRUE(shows("noShoes"));
    click("addFirstPair");
    find<QLineEdit>("pairName").setText("<i>Blue</i>");
    enter("pairEarlier", "lots");
    EXPECT_THAT(textOf("shoeDialogError"), HasSubstr("between 0 and"));
    enter("pairEarlier", "695");
    EXPECT_THAT(textOf("pair0"), AllOf(HasSubstr("<i>Blue</i>"), HasSubstr("702 km of 700 km")));

    click("coachButton");
    EXPECT_THAT(textOf("shoeReminder"), HasSubstr("<i>Blue</i>"));
    click("postponeWornPair");
    EXPECT_FALSE(shows("shoeReminder"));
    click("noticeAction");
    click("retireWornPair");
    EXPECT_FALSE(shows("shoeReminder"));
    EXPECT_TRUE(logbook().profile.shoes.at(0).isRetired);
    EXPECT_EQ(logbook().entries.back().shoe, "<i>Blue</i>");
}

} // namespace debrief::test
