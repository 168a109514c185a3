#include "support/GaitRun.h"
#include "support/Patterns.h"
#include "ui/WindowFixture.h"
#include "ui/charts/Chart.h"

#include <QComboBox>
#include <QListWidget>
#include <QTest>

namespace debrief::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class GaitWindow : public Window {
protected:
    void writeRun(int daysAgo, GaitRun run)
    {
        run.startUnixS = QDateTime(today().addDays(-daysAgo), QTime(7, 0)).toSecsSinceEpoch();
        write(run.record());
    }

    void openEventfulRun()
    {
        writeRun(1, {.spells = {{.fromS = 600, .toS = 720, .fasterMps = -0.6, .grade = 0.09},
                                {.fromS = 1500, .toS = 1600, .fasterMps = 1},
                                {.fromS = 2600, .toS = 3700, .tiredness = 0.65}}});
        openWith({});
        openTab("gaitTab");
    }

    [[nodiscard]] std::vector<std::string> moments() const
    {
        std::vector<std::string> titles;
        const auto& list = find<QListWidget>("gaitMoments");
        titles.reserve(list.count());
        for (int i = 0; i < list.count(); ++i) {
            titles.push_back(asRead(list.item(i)->text()));
        }
        return titles;
    }
};

TEST_F(GaitWindow, ShowsEachMomentWithItsCauseAndTheFade)
{
    openEventfulRun();
    EXPECT_THAT(moments(), ElementsAre(HasSubstr("Climb of"), HasSubstr("Faster, 4:1"), "Looks like fatigue"));
    EXPECT_EQ(textOf("fadeChip"), "Late fade");
    EXPECT_THAT(textOf("gaitVerdict"), HasSubstr("ground contact was 5% longer"));
    EXPECT_THAT(textOf("gaitAdvice"), HasSubstr("start a little easier"));

    auto& contact = find<ui::Chart>("firstGaitChart");
    EXPECT_EQ(contact.chartData().highlights.size(), 3);
    contact.moveCursorTo(660);
    EXPECT_THAT(asRead(contact.accessibleDescription()),
                MatchesPattern("11:0. · Ground contact 2.. ms · Expected 2.. ms to 3.. ms · Hill"));
}

TEST_F(GaitWindow, ARunThatSlowedSaysWhatGaveWay)
{
    Activity run = GaitRun{.spells = {{.fromS = 2400, .toS = 3700, .fasterMps = -0.6}}}.record();
    run.summary.startUnixS = QDateTime(today().addDays(-1), QTime(7, 0)).toSecsSinceEpoch();
    run.samples.heartRateBpm = Channel::generate(run.samples.size(), [](std::size_t) { return 150.0; });
    write(run);
    openWith({});
    openTab("gaitTab");
    EXPECT_EQ(textOf("fadeChip"), "Late fade");
    EXPECT_THAT(textOf("gaitVerdict"),
                ContainsPattern("You slowed from 5:3. /km in the first half to 6:5. /km in the last quarter. "
                                "Your stride went from 1.06 m to 0.8. m, cadence from 170 spm to 165 spm and "
                                "ground contact from 25. ms to 28. ms."));
}

TEST_F(GaitWindow, FiltersTheListAndTheMarks)
{
    openEventfulRun();
    choose("gaitCause", "Pace");
    EXPECT_THAT(moments(), ElementsAre(HasSubstr("Faster")));
    EXPECT_EQ(find<ui::Chart>("firstGaitChart").chartData().highlights.size(), 1);

    choose("gaitCause", "Fatigue");
    choose("gaitSeverity", "Large");
    choose("gaitMetric", "Vertical ratio");
    EXPECT_THAT(textOf("noMoments"), HasSubstr("No change matches"));
    EXPECT_EQ(find("firstGaitChart").accessibleName(), "Vertical ratio");
    EXPECT_FALSE(shows("secondGaitChart"));
}

TEST_F(GaitWindow, AClickZoomsEveryChartToThatMoment)
{
    openEventfulRun();
    auto& list = find<QListWidget>("gaitMoments");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
    const auto& ratio = find<ui::Chart>("thirdGaitChart");
    EXPECT_NEAR(ratio.viewed().x.low, 1380, 15);
    EXPECT_NEAR(ratio.viewed().x.high, 1720, 15);

    click("illToday");
    EXPECT_TRUE(ratio.isZoomed()) << "An edit must not reset the zoom";
    click("resetGaitZoom");
    EXPECT_FALSE(ratio.isZoomed());
    EXPECT_TRUE(list.selectedItems().isEmpty());
}

TEST_F(GaitWindow, SaysWhyAWorkoutHasNoGait)
{
    writeRun(3, {});
    openWith({{.daysAgo = 1}, {.daysAgo = 2, .sport = Sport::Cycling}});
    openTab("gaitTab");
    EXPECT_THAT(textOf("noGait"), HasSubstr("No gait data"));
    pickRow(1);
    EXPECT_THAT(textOf("noGait"), HasSubstr("Gait is for runs"));
    pickRow(2);
    EXPECT_FALSE(shows("noGait"));
    EXPECT_EQ(textOf("fadeChip"), "Gait held");
    EXPECT_THAT(textOf("noMoments"), HasSubstr("No change stood out"));
}

TEST_F(GaitWindow, FitnessShowsOneSensorAtATime)
{
    writeRun(9, {.durationS = 900, .contactMs = 280});
    writeRun(6, {.hasStrap = true});
    writeRun(3, {.spells = {{.fromS = 2500, .toS = 3700, .tiredness = 1}}, .hasStrap = true});
    openWith({});
    click("fitnessButton");
    const auto levels = [this] { return find<ui::Chart>("gaitLevelChart").chartData().series.front().values; };
    const auto near = [](double value) { return testing::Optional(testing::DoubleNear(value, 3)); };
    EXPECT_THAT(levels(), ElementsAre(near(255), near(255)));
    EXPECT_THAT(find<ui::Chart>("gaitFadeChart").chartData().series.back().values, ElementsAre(std::nullopt, near(8)));

    choose("gaitHistorySensor", find<QComboBox>("gaitHistorySensor").itemText(1));
    EXPECT_THAT(levels(), ElementsAre(near(280)));
    choose("gaitHistoryMetric", "Cadence");
    EXPECT_THAT(levels(), ElementsAre(near(170)));
}

} // namespace
} // namespace debrief::test
