#include "analysis/samples/Measure.h"

#include "analysis/classification/Parts.h"
#include "analysis/samples/Grade.h"
#include "analysis/samples/HeartRateQuality.h"
#include "analysis/thresholds/Zones.h"
#include "support/Recorder.h"

#include <gmock/gmock.h>

namespace debrief::test {

TEST(Measure, NormalizedPowerCountsCoastingButNotPauses)
{
    const Figures coasting =
        measure(record({{.seconds = 1800, .powerW = 300}, {.seconds = 1800, .powerW = 0}}, Sport::Cycling));
    EXPECT_NEAR(*coasting.normalizedPowerW, 300 / std::pow(2, 0.25), 1);

    const Figures paused = measure(record(
        {{.seconds = 1800, .powerW = 300, .pauseAfterS = 1800}, {.seconds = 1800, .powerW = 300}}, Sport::Cycling));
    EXPECT_NEAR(*paused.normalizedPowerW, 300, 0.01);
}

TEST(Measure, SmartRecordingGivesTheFiguresOfARecordingEverySecond)
{
    const std::vector<Stretch> ride{{.seconds = 1200, .bpm = 130, .powerW = 150},
                                    {.seconds = 600, .bpm = 165, .powerW = 280}};
    const Figures dense = measure(record(ride, Sport::Cycling));
    const Figures sparse = measure(record(ride, Sport::Cycling, 8));

    EXPECT_NEAR(*sparse.normalizedPowerW, *dense.normalizedPowerW, 1);
    EXPECT_NEAR(coveredSeconds(sparse.heartRate), 1800, 8);
    EXPECT_NEAR(timeInZones(sparse.heartRate, 170).at(3), 600, 10);
}

TEST(Measure, GradeFollowsMinettiWithAFloorOnDescents)
{
    EXPECT_DOUBLE_EQ(gradeFactor(0), 1);
    EXPECT_NEAR(gradeFactor(0.10), 1.658, 0.001);
    EXPECT_NEAR(gradeFactor(-0.15), 0.88, 0.001);

    const Figures uphill = measure(record({{.seconds = 1800, .speedMps = 2, .grade = 0.10}}));
    EXPECT_NEAR(joinMoving(uphill.segments)->output, 2 * 1.658, 0.05);
}

TEST(Measure, HeightGainedDuringAPauseIsNoHill)
{
    Activity run = record({{.seconds = 900, .pauseAfterS = 600}, {.seconds = 900}});
    for (std::size_t i = 900; i < run.samples.size(); ++i) {
        run.samples.altitudeM.set(i, 1400);
    }
    EXPECT_NEAR(joinMoving(measure(run).segments)->output, 3, 0.001);
}

TEST(Measure, ATreadmillIsFlatWhateverTheBarometerSays)
{
    Activity run = record({{.seconds = 1800, .grade = 0.05}});
    run.summary.surface = Surface::Indoor;
    EXPECT_NEAR(joinMoving(measure(run).segments)->output, 3, 0.001);
}

TEST(Measure, DriftLeavesOutTheWarmUpAndNeedsASteadyEffort)
{
    const Figures steady =
        measure(record({{.seconds = 600, .bpm = 110}, {.seconds = 1500, .bpm = 140}, {.seconds = 1500, .bpm = 150}}));
    EXPECT_NEAR(*steady.heartRateDriftPercent, 100 * (1 - 140.0 / 150), 0.1);

    const Figures progressive = measure(record({{.seconds = 2100}, {.seconds = 1500, .speedMps = 3.8, .bpm = 165}}));
    EXPECT_FALSE(progressive.heartRateDriftPercent);
}

TEST(Measure, CadenceStabilityIgnoresWalking)
{
    const Figures figures = measure(record({{.seconds = 600, .cadencePerMin = 160},
                                            {.seconds = 300, .speedMps = 1.3, .cadencePerMin = 105},
                                            {.seconds = 600, .cadencePerMin = 180}}));
    EXPECT_NEAR(*figures.cadenceStabilityPercent, 100 - 100 * 10.0 / 170, 0.05);
}

TEST(Measure, APulseThatLeapsToTheCadenceIsDoubted)
{
    const auto follows = [](double earlierBpm) {
        return measure(record({{.seconds = 600, .bpm = earlierBpm, .cadencePerMin = 170},
                               {.seconds = 900, .bpm = 171, .cadencePerMin = 170}}))
            .heartRateFollowsCadence;
    };
    EXPECT_TRUE(follows(138));
    EXPECT_FALSE(follows(164)) << "A hard run's pulse can simply equal its cadence";
}

TEST(Measure, SegmentsEndWhereThePaceChangesAndKnowStandingFromWalking)
{
    const Figures figures = measure(record({{.seconds = 603},
                                            {.seconds = 47, .speedMps = 0},
                                            {.seconds = 182, .speedMps = 4.2},
                                            {.seconds = 120, .speedMps = 1.4}}));
    ASSERT_EQ(figures.segments.size(), 4);
    EXPECT_NEAR(figures.segments[2].durationS, 182, 1);
    EXPECT_NEAR(figures.segments[2].output, 4.2, 0.02);
    EXPECT_EQ(figures.segments[1].movement, Movement::Standing);
    EXPECT_EQ(figures.segments[3].movement, Movement::Walking);
}

TEST(Measure, ASlowRunnerIsNotWalking)
{
    EXPECT_EQ(measure(record({{.seconds = 1800, .speedMps = 1.8}})).segments.front().movement, Movement::Moving);
}

TEST(Measure, RepeatsWithTheTimerStoppedAreNoContinuousEffort)
{
    const Figures figures =
        measure(record(std::vector<Stretch>(13, {.seconds = 80, .speedMps = 5, .pauseAfterS = 90})));
    ASSERT_EQ(figures.bestEfforts.size(), 1);
    EXPECT_EQ(figures.bestEfforts.front().durationS, 60);
    ASSERT_EQ(figures.fastestRuns.size(), 1);
    EXPECT_GT(figures.fastestRuns.front().durationS, 2000) << "The rests count in the time for 5 km";
}

TEST(Measure, AnEffortNeedsStepsThatCouldHaveCoveredIt)
{
    const auto effortCount = [](double cadence) {
        return measure(record({{.seconds = 400, .speedMps = 6, .cadencePerMin = cadence}})).bestEfforts.size();
    };
    EXPECT_EQ(effortCount(185), 2);
    EXPECT_EQ(effortCount(130), 0);
}

TEST(Measure, NoSamplesGiveNoFigures)
{
    const Figures figures = measure({.summary = {.sport = Sport::Running, .timerS = 1800, .distanceM = 5000}});
    EXPECT_TRUE(figures.segments.empty());
    EXPECT_FALSE(figures.normalizedPowerW);
    EXPECT_TRUE(figures.heartRate.seconds.empty());
}

} // namespace debrief::test
