#include "support/Patterns.h"
#include "ui/WindowFixture.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTest>

namespace debrief::test {

using testing::HasSubstr;

TEST_F(Window, AThresholdChangesTheLoad)
{
    openWith({{.minutes = 60}});
    const std::string estimated = valueOf("loadTile");
    openSettings("bodyTab");
    choose("thresholdKind", "Threshold pace");
    enter("thresholdValue", "4:24");
    EXPECT_EQ(valueOf("threshold_pace"), "4:24 /km");

    click("coachButton");
    EXPECT_EQ(valueOf("loadTile"), "64") << "An hour at 80% of threshold speed";

    click("settingsButton");
    click("remove");
    click("coachButton");
    EXPECT_EQ(valueOf("loadTile"), estimated);

    click("noticeAction");
    EXPECT_EQ(valueOf("loadTile"), "64") << "Undo brings the threshold back";
    find<QAction>("redo").trigger();
    settle();
    EXPECT_EQ(valueOf("loadTile"), estimated);
}

TEST_F(Window, RefusesAnImplausibleThresholdInline)
{
    open();
    openSettings("bodyTab");
    for (const char* typed : {"19", "fast", ""}) {
        enter("thresholdValue", typed);
        EXPECT_THAT(textOf("thresholdsError"), HasSubstr("from 120 bpm to 230 bpm"));
    }
    EXPECT_TRUE(logbook().profile.thresholds.empty());

    enter("thresholdValue", "191");
    EXPECT_FALSE(shows("thresholdsError"));
    EXPECT_EQ(valueOf("max_hr"), "191 bpm");
}

TEST_F(Window, ShowsAndReadsImperialUnits)
{
    openWith({{.minutes = 55}});
    click("settingsButton");
    click("units1");
    openTab("bodyTab");
    choose("thresholdKind", "Threshold pace");
    enter("thresholdValue", "8:03");
    click("planButton");
    click("setUpPlan");
    click("racePreset4");
    enter("raceDistance", "10");
    EXPECT_NEAR(logbook().profile.thresholds.at(0).value, 300.1, 0.1);
    EXPECT_NEAR(logbook().profile.races.at(0).distanceM, 16'093, 1);

    click("coachButton");
    EXPECT_THAT(valueOf("distanceTile"), MatchesPattern("6.2.? mi"));
    EXPECT_EQ(valueOf("paceTile"), "8:51 /mi");
}

TEST_F(Window, SwitchesTheThemeLiveAndRemembersIt)
{
    const auto isDark = [this] {
        const QImage picture = window().grab().toImage();
        return picture.pixelColor(picture.width() / 2, 2).lightness() < 128;
    };
    open();
    click("settingsButton");
    EXPECT_FALSE(isDark());
    click("appearance2");
    EXPECT_TRUE(isDark());

    close();
    open();
    EXPECT_TRUE(isDark());
    click("settingsButton");
    click("appearance0");
    EXPECT_FALSE(isDark());
}

TEST_F(Window, WritesATrainingWeekAndReturnsItToAutomatic)
{
    openWith({{.daysAgo = 3}});
    click("planButton");
    openTab("yourWeekTab");

    choose("weekday4", "Long ride");
    ASSERT_TRUE(logbook().profile.week);
    EXPECT_EQ(logbook().profile.week->at(3), (WorkoutType{Sport::Cycling, WorkoutKind::Long}));
    click("automaticWeek");
    EXPECT_FALSE(logbook().profile.week);
    EXPECT_EQ(find<QComboBox>("weekday4").currentIndex(), -1) << "One workout makes no pattern";
}

TEST_F(Window, SavesCeilingsAndTheLoadSettings)
{
    openWith({{}});
    click("planButton");
    openTab("yourWeekTab");
    enter("ceiling_running_long", "5");
    EXPECT_THAT(textOf("ceilingsError"), HasSubstr("from 15 to 720"));
    enter("ceiling_running_long", "100");
    openSettings("bodyTab");
    click("load_model1");
    QTest::keyClicks(&find("starting_fitness"), "45");
    close();

    open();
    EXPECT_EQ(logbook().profile.ceilingsMin.at({Sport::Running, WorkoutKind::Long}), 100);
    EXPECT_EQ(logbook().profile.preferences.loadBasis, LoadBasis::TrainingEffect);
    EXPECT_EQ(logbook().profile.preferences.startingFitness, 45);
}

} // namespace debrief::test
