#include "coach/planning/RaceDay.h"

#include "analysis/samples/Grade.h"
#include "coach/wording/SplitWords.h"
#include "formats/xml/GpxCourse.h"
#include "support/CourseGpx.h"
#include "support/Text.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

class RaceDaySplits : public testing::Test {
protected:
    [[nodiscard]] Result<RaceSplits> splitsOn(const QByteArray& gpx, double distanceM = 10'000,
                                              std::optional<double> goalS = 3000) const
    {
        return formats::xml::readGpxCourse({"course.gpx", gpx}).and_then([&](const Terrain& terrain) {
            return planRaceDay(runner.logbook(), runner.today, {{.distanceM = distanceM, .goalS = goalS}, terrain});
        });
    }

    [[nodiscard]] Result<RaceSplits> flatSplits(double distanceM, std::optional<double> goalS = {},
                                                Units units = Units::Metric) const
    {
        return planRaceDay(runner.logbook(), runner.today, {{.distanceM = distanceM, .goalS = goalS}, {}, units});
    }

    static void expectRefused(const Result<RaceSplits>& plan, const char* reason)
    {
        ASSERT_FALSE(plan) << reason;
        EXPECT_THAT(asRead(plan.error().message), testing::HasSubstr(reason));
    }

    TrainingLog runner = TrainingLog::ofEasyRunner();
};

} // namespace

TEST_F(RaceDaySplits, AGoalIsSplitEvenlyByTheKilometreOrTheMile)
{
    const RaceSplits marathon = flatSplits(marathonM, 300 * 42.195).value();
    ASSERT_EQ(marathon.splits.size(), 43);
    EXPECT_NEAR(marathon.splits[20].elapsedS, 21 * 300, 0.01);
    EXPECT_NEAR(marathon.splits.back().lengthM, 195, 0.01);
    EXPECT_THAT(asRead(SplitWords(marathon, Display(Units::Metric)).advice()),
                testing::HasSubstr("beyond what your running shows"));

    const RaceSplits tenMiles = flatSplits(16'100, 6000, Units::Imperial).value();
    EXPECT_EQ(tenMiles.splits.size(), 10);
    EXPECT_EQ(tenMiles.splits.back().elapsedS, 6000);
}

TEST_F(RaceDaySplits, HillsKeepAGoalAndLengthenThePredictedTime)
{
    const RaceSplits goal = splitsOn(CourseGpx{}.file()).value();
    EXPECT_NEAR(goal.splits.back().elapsedS, 3000, 0.01);
    EXPECT_NEAR(goal.course->ascentM, 60, 0.5);
    EXPECT_NEAR(*goal.splits[2].riseM, 30, 1.5);
    EXPECT_NEAR(goal.splits[2].durationS / goal.splits[0].durationS, std::sqrt(gradeFactor(0.03)), 0.01);
    EXPECT_LT(goal.splits[6].durationS, goal.splits[0].durationS);

    const double flatS = predictRace(runner.logbook(), runner.today, 10'000)->timeS;
    EXPECT_NEAR(flatSplits(10'000)->timeS, flatS, 2.5);
    EXPECT_NEAR(splitsOn(CourseGpx{.isRoute = true}.file(), 10'000, {})->timeS,
                flatS * (0.6 + 0.2 * gradeFactor(0.03) + 0.2 * gradeFactor(-0.03)), 5);
}

TEST_F(RaceDaySplits, NoiseAndASpikeInTheAltitudeMakeNoHills)
{
    const CourseGpx noisy{.altitudeM = [](int alongM) { return alongM == 5000 ? 90 : 50 + alongM / 25 * 7 % 5 - 2; }};
    const RaceSplits plan = splitsOn(noisy.file()).value();
    EXPECT_NEAR(plan.hillFactor(), 1, 0.002);
    for (const RaceSplit& split : plan.splits) {
        EXPECT_NEAR(split.durationS, 300, 4);
    }
}

TEST_F(RaceDaySplits, ACourseIsStretchedALittleOrRunInLapsAndElseRefused)
{
    EXPECT_EQ(splitsOn(CourseGpx{.lengthM = 10'200}.file())->splits.size(), 10);
    const RaceSplits laps = splitsOn(CourseGpx{.turnsBack = true}.file(), 20'000, 6000).value();
    EXPECT_EQ(laps.course->lapCount, 2);
    EXPECT_NEAR(laps.splits[12].durationS, laps.splits[2].durationS, 0.1);
    expectRefused(splitsOn(CourseGpx{}.file(), 20'000, 6000), "does not fit a race of 20");
    expectRefused(splitsOn(CourseGpx{.turnsBack = true}.file(), 15'000, 6000), "does not fit");
}

TEST_F(RaceDaySplits, AFileThatCannotShowTheHillsIsRefused)
{
    const auto upTo = [](int lastM) {
        return [lastM](int alongM) { return alongM < lastM ? std::optional(80.0) : std::nullopt; };
    };
    expectRefused(splitsOn(CourseGpx{.altitudeM = upTo(0)}.file()), "no altitude");
    expectRefused(splitsOn(CourseGpx{.altitudeM = upTo(5000)}.file()), "no altitude");
    expectRefused(splitsOn(CourseGpx{.altitudeM = [](int) { return 0; }}.file()), "no altitude");
    expectRefused(splitsOn(CourseGpx{.stepM = 2000, .isRoute = true}.file()), "no altitude");
    expectRefused(splitsOn(CourseGpx{}.file().chopped(500)), "cut short");
    expectRefused(splitsOn("<gpx>" + CourseGpx{}.line() + CourseGpx{}.line() + "</gpx>"), "do not join");
    expectRefused(splitsOn("<gpx><wpt lat='48' lon='13'/></gpx>"), "no track or route");
    expectRefused(splitsOn("Date,Distance"), "GPX");
}

TEST_F(RaceDaySplits, WithoutAPredictionItTakesAGoalThatCanBeMeant)
{
    expectRefused(flatSplits(50'000), "give a goal");
    expectRefused(flatSplits(marathonM, 210), "hours, minutes and seconds");
    expectRefused(flatSplits(1e9, 3000), "Splits are for races from");
    runner = {};
    expectRefused(flatSplits(5000), "too little recent running");
    EXPECT_EQ(flatSplits(50'000, 18'000)->splits.size(), 50);
}

} // namespace debrief::test
