#include "services/athlete/Settings.h"
#include "support/CourseGpx.h"
#include "ui/WindowFixture.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTableWidget>
#include <QTest>

namespace debrief::test {

TEST_F(Window, PredictsEachDistanceOnceThereIsEnoughRunning)
{
    openWith(dailyRuns(3));
    click("planButton");
    openTab("predictionsTab");
    EXPECT_TRUE(shows("noPrediction"));

    for (const Outline& run : dailyRuns(8)) {
        write(activityOf(run));
    }
    drop(folder());
    settle();
    click("planButton");

    auto& times = find<QTableWidget>("predictedTimes");
    ASSERT_EQ(times.rowCount(), 5);
    EXPECT_EQ(times.item(times.currentRow(), 0)->text(), "10K");
    EXPECT_THAT(textOf("predictionBasis"), testing::HasSubstr("Endurance limits it"));
    EXPECT_THAT(textOf("predictionEfforts"), testing::HasSubstr("In training"));
    QTest::keyClick(&times, Qt::Key_Up);
    EXPECT_THAT(textOf("predictionBasis"), testing::Not(testing::HasSubstr("Endurance")));
}

TEST_F(Window, RaceDayOpensOnTheNextRaceAndFollowsACourse)
{
    using testing::HasSubstr;
    openWith(dailyRuns(8));
    window().session().edit([race = Race{today().addDays(20), 10'000, "Town run", 3000}](Database& database) {
        return saveRace(database, race);
    });
    settle();
    click("planButton");
    openTab("raceDayTab");
    EXPECT_THAT(textOf("splitsHeadline"), HasSubstr("10K in 50:00"));
    enter("splitsGoal", "5:00");
    EXPECT_THAT(textOf("splitsError"), HasSubstr("no time for this distance"));
    enter("splitsGoal", "");
    EXPECT_THAT(textOf("splitsAdvice"), HasSubstr("your predicted time"));

    click("chooseCourse");
    auto& chooser = find<QFileDialog>("courseChooser");
    chooser.findChild<QLineEdit*>("fileNameEdit")->setText(write("hill.gpx", CourseGpx{}.file()));
    static_cast<QDialog&>(chooser).accept();
    settle();
    EXPECT_TRUE(shows("courseProfile"));
    EXPECT_EQ(find<QTableWidget>("raceSplits").columnCount(), 4);
    choose("splitsRace", "Marathon");
    EXPECT_THAT(textOf("splitsError"), HasSubstr("does not fit"));
    click("clearCourse");
    EXPECT_EQ(find<QTableWidget>("raceSplits").rowCount(), 43);
}

} // namespace debrief::test
