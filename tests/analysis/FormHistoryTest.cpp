#include "analysis/form/FormHistory.h"

#include "analysis/Measure.h"
#include "analysis/form/Fade.h"
#include "support/FormRun.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

FormFigures formFiguresOf(const FormRun& run)
{
    return measure(run.record()).form.value();
}

/// The runs, three days apart.
std::vector<FormHistory> contactHistoriesOf(std::vector<FormRun> runs)
{
    constexpr std::int64_t threeDaysS = 259'200;
    std::vector<Workout> workouts;
    for (FormRun& run : runs) {
        const std::int64_t id = std::ssize(workouts) + 1;
        run.startUnixS += id * threeDaysS;
        run.seed = static_cast<unsigned>(id);
        const Activity activity = run.record();
        workouts.push_back({.id = id, .recording = {.summary = activity.summary, .figures = measure(activity)}});
    }
    return formHistories(makeLogbook(workouts, {}), FormMetric::GroundContact, {QDate(2026, 1, 1), QDate(2027, 1, 1)});
}

TEST(FormFade, IsTheLateChangeAtEqualPaceAndGrade)
{
    const FormFigures figures =
        formFiguresOf({.spells = {{.fromS = 2500, .toS = 3700, .fasterMps = -0.15, .tiredness = 0.75}}});
    EXPECT_EQ(fadeVerdictOf(figures), FadeVerdict::Faded);
    EXPECT_EQ(clearFadeOf(figures)->metric, FormMetric::GroundContact);
    EXPECT_NEAR(clearFadeOf(figures)->percent, 100 * 15 / 261.0, 1.2);
    EXPECT_NEAR(figures.levels[FormMetric::GroundContact]->value, 255, 3);
}

TEST(FormFade, SlowingDownOrClimbingAtTheEndIsNone)
{
    EXPECT_EQ(fadeVerdictOf(formFiguresOf({})), FadeVerdict::Held);
    EXPECT_FALSE(clearFadeOf(formFiguresOf({.spells = {{.fromS = 2500, .toS = 3700, .fasterMps = -0.7}}})));
    EXPECT_FALSE(
        clearFadeOf(formFiguresOf({.spells = {{.fromS = 2500, .toS = 3700, .fasterMps = -0.5, .grade = 0.08}}})));
}

TEST(FormFade, IsNotJudgedOnAShortRunOrAnEndUnlikeTheStart)
{
    EXPECT_EQ(
        fadeVerdictOf(formFiguresOf({.durationS = 1500, .spells = {{.fromS = 1000, .toS = 1600, .tiredness = 1}}})),
        FadeVerdict::Unknown);
    EXPECT_EQ(fadeVerdictOf(formFiguresOf({.spells = {{.fromS = 2500, .toS = 3700, .fasterMps = 1.2}}})),
              FadeVerdict::Unknown);
}

TEST(FormHistory, RunningFasterIsNoChangeOfForm)
{
    std::vector<FormRun> runs;
    runs.reserve(12);
    for (int i = 0; i < 12; ++i) {
        runs.push_back({.durationS = 600, .speedMps = 2.75 + 0.05 * i});
    }
    const FormHistory history = contactHistoriesOf(runs).at(0);
    EXPECT_NEAR(history.speedMps, 3, 0.03);
    EXPECT_THAT(history.points, testing::Each(testing::Field(&FormPoint::value, testing::DoubleNear(255, 4))));
    EXPECT_EQ(history.points.size(), 12);
    EXPECT_FALSE(history.changePercent);
}

TEST(FormHistory, ShowsATrueChangeUnderUnevenPaces)
{
    std::vector<FormRun> runs;
    runs.reserve(12);
    for (int i = 0; i < 12; ++i) {
        runs.push_back({.durationS = 600, .speedMps = i % 2 == 0 ? 2.9 : 3.2, .contactMs = 270 - 1.5 * i});
    }
    EXPECT_NEAR(contactHistoriesOf(runs).at(0).changePercent.value(), -100 * 16.5 / 270, 1.5);
}

TEST(FormHistory, ANewSensorStartsItsOwnBaseline)
{
    std::vector<FormRun> runs(8, {.durationS = 600, .contactMs = 275});
    runs.resize(16, {.durationS = 600, .contactMs = 250, .hasStrap = true});
    const std::vector<FormHistory> histories = contactHistoriesOf(runs);
    ASSERT_EQ(histories.size(), 2);
    EXPECT_EQ(histories[0].source.sensor, FormSensor::Torso);
    EXPECT_NEAR(histories[0].points.front().sixWeekMedian, 250, 3);
    EXPECT_EQ(histories[1].source.sensor, FormSensor::Wrist);
    EXPECT_FALSE(histories[0].changePercent || histories[1].changePercent);
}

TEST(FormHistory, ListsTheFadeOfEachRunThatCouldShowOne)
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
