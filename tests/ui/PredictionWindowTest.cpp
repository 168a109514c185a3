#include "ui/WindowFixture.h"

#include <QTableWidget>
#include <QTest>

namespace debrief::test {

TEST_F(Window, PredictsEachDistanceOnceThereIsEnoughRunning)
{
    openWith(dailyRuns(3));
    click("logButton");
    openTab("predictionsTab");
    EXPECT_TRUE(shows("noPrediction"));

    for (const Outline& run : dailyRuns(8)) {
        write(activityOf(run));
    }
    drop(folder());
    settle();
    click("logButton");

    auto& times = find<QTableWidget>("predictedTimes");
    ASSERT_EQ(times.rowCount(), 5);
    EXPECT_EQ(times.item(times.currentRow(), 0)->text(), "10K");
    EXPECT_THAT(textOf("predictionBasis"), testing::Not(testing::HasSubstr("Endurance")));
    QTest::keyClick(&times, Qt::Key_Down);
    EXPECT_THAT(textOf("predictionBasis"), testing::HasSubstr("Endurance limits it"));
}

} // namespace debrief::test
