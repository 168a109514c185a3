#include "analysis/gait/GaitHistory.h"

#include "analysis/gait/Fade.h"
#include "analysis/samples/Measure.h"
#include "support/GaitRun.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

GaitFigures gaitFiguresOf(const GaitRun& run)
{
    return measure(run.record()).gait.value();
}

/// The runs, three days apart.
std::vector<GaitHistory> contactHistoriesOf(std::vector<GaitRun> runs)
{
    constexpr std::int64_t threeDaysS = 259'200;
    std::vector<Workout> workouts;
    for (GaitRun& run : runs) {
        const std::int64_t id = std::ssize(workouts) + 1;
        run.startUnixS += id * threeDaysS;
        run.seed = static_cast<unsigned>(id);
        const Activity activity = run.record();
        workouts.push_back({.id = id, .recording = {.summary = activity.summary, .figures = measure(activity)}});
    }
    return gaitHistories(makeLogbook(workouts, {}), GaitMetric::GroundContact, {QDate(2026, 1, 1), QDate(2027, 1, 1)});
}

TEST(GaitFade, IsTheLateChangeAtEqualPaceAndGrade)
{
    const GaitFigures figures =
        gaitFiguresOf({.spells = {{.fromS = 2500, .toS = 3700, .fasterMps = -0.15, .tiredness = 0.75}}});
    EXPECT_EQ(fadeVerdictOf(figures), FadeVerdict::Faded);
    EXPECT_EQ(clearFadeOf(figures)->metric, GaitMetric::GroundContact);
    EXPECT_NEAR(clearFadeOf(figures)->percent, 100 * 15 / 261.0, 1.2);
    EXPECT_NEAR(figures.levels[GaitMetric::GroundContact]->value, 255, 3);
}

TEST(GaitFade, SlowingDownOrClimbingAtTheEndIsNone)
{
    EXPECT_EQ(fadeVerdictOf(gaitFiguresOf({})), FadeVerdict::Held);
    EXPECT_FALSE(clearFadeOf(gaitFiguresOf({.spells = {{.fromS = 2500, .toS = 3700, .fasterMps = -0.7}}})));
    EXPECT_FALSE(
        clearFadeOf(gaitFiguresOf({.spells = {{.fromS = 2500, .toS = 3700, .fasterMps = -0.5, .grade = 0.08}}})));
}

TEST(GaitFade, IsNotJudgedOnAShortRunOrAnEndUnlikeTheStart)
{
    EXPECT_EQ(
        fadeVerdictOf(gaitFiguresOf({.durationS = 1500, .spells = {{.fromS = 1000, .toS = 1600, .tiredness = 1}}})),
        FadeVerdict::Unknown);
    EXPECT_EQ(fadeVerdictOf(gaitFiguresOf({.spells = {{.fromS = 2500, .toS = 3700, .fasterMps = 1.2}}})),
              FadeVerdict::Unknown);
}

TEST(GaitHistory, RunningFasterIsNoChangeOfGait)
{
    std::vector<GaitRun> runs;
    runs.reserve(12);
    for (int i = 0; i < 12; ++i) {
        runs.push_back({.durationS = 600, .speedMps = 2.75 + 0.05 * i});
    }
    const GaitHistory history = contactHistoriesOf(runs).at(0);
    EXPECT_NEAR(history.speedMps, 3, 0.03);
    EXPECT_THAT(history.points, testing::Each(testing::Field(&GaitPoint::value, testing::DoubleNear(255, 4))));
    EXPECT_EQ(history.points.size(), 12);
    EXPECT_FALSE(history.changePercent);
}

TEST(GaitHistory, ShowsATrueChangeUnderUnevenPaces)
{
    std::vector<GaitRun> runs;
    runs.reserve(12);
    for (int i = 0; i < 12; ++i) {
        runs.push_back({.durationS = 600, .speedMps = i % 2 == 0 ? 2.9 : 3.2, .contactMs = 270 - 1.5 * i});
    }
    EXPECT_NEAR(contactHistoriesOf(runs).at(0).changePercent.value(), -100 * 16.5 / 270, 1.5);
}

TEST(GaitHistory, ANewSensorStartsItsOwnBaseline)
{
    std::vector<GaitRun> runs(8, {.durationS = 600, .contactMs = 275});
    runs.resize(16, {.durationS = 600, .contactMs = 250, .hasStrap = true});
    const std::vector<GaitHistory> histories = contactHistoriesOf(runs);
    ASSERT_EQ(histories.size(), 2);
    EXPECT_EQ(histories[0].source.sensor, GaitSensor::Torso);
    EXPECT_NEAR(histories[0].points.front().sixWeekMedian, 250, 3);
    EXPECT_EQ(histories[1].source.sensor, GaitSensor::Wrist);
    EXPECT_FALSE(histories[0].changePercent || histories[1].changePercent);
}

TEST(GaitHistory, ListsTheFadeOfEachRunThatCouldShowOne)
{
    const auto fades =
        contactHistoriesOf({{}, {.durationS = 600}, {.spells = {{.fromS = 2500, .toS = 3700, .tiredness = 1}}}})
            .at(0)
            .fades;
    EXPECT_THAT(fades, testing::ElementsAre(testing::Field(&FadePoint::isClear, false),
                                            testing::Field(&FadePoint::isClear, true)));
}

} // namespace
} // namespace debrief::test
