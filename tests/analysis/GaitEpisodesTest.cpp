#include "analysis/gait/EpisodeViews.h"
#include "analysis/gait/GaitAnalysis.h"
#include "formats/Formats.h"
#include "support/GaitRun.h"

#include <QFile>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

GaitResult gaitOfActivity(const Activity& activity, const WorkoutEdits& edits = {})
{
    return analyseGait(makeTimeline(activity), {.edits = edits, .recording = {.summary = activity.summary}});
}

std::vector<GaitEpisode> contactEpisodes(const Activity& activity, const WorkoutEdits& edits = {})
{
    return selectEpisodes(gaitOfActivity(activity, edits).value().episodes, {.metrics = {GaitMetric::GroundContact}},
                          EpisodeOrder::Timestamp);
}

std::vector<GaitCause> causesOfMoments(const GaitAnalysis& analysis)
{
    std::vector<GaitCause> causes;
    for (const GaitMoment& moment : momentsOf(
             selectEpisodes(analysis.episodes, {.metrics = analysis.defaultMetrics()}, EpisodeOrder::Timestamp))) {
        causes.push_back(moment.strongest().cause);
    }
    return causes;
}

GaitRun eventfulRun()
{
    return {.spells = {{.fromS = 600, .toS = 720, .fasterMps = -0.6, .grade = 0.09},
                       {.fromS = 1500, .toS = 1600, .fasterMps = 1},
                       {.fromS = 3000, .toS = 3120, .tiredness = 1.2}}};
}

TEST(GaitEpisodes, FindsAHillASurgeAndATiredSpellThroughAnyFairNoise)
{
    for (unsigned seed = 1; seed <= 10; ++seed) {
        GaitRun run = eventfulRun();
        run.seed = seed;
        run.noise = seed % 2 == 0 ? 1 : 2;
        EXPECT_THAT(causesOfMoments(*gaitOfActivity(run.record())),
                    ElementsAre(GaitCause::Elevation, GaitCause::Pace, GaitCause::Fatigue))
            << "seed " << seed;
    }
}

TEST(GaitEpisodes, TellsThePeakTheLengthAndWhatWentOnRoundIt)
{
    const std::vector<GaitEpisode> episodes = contactEpisodes(eventfulRun().record());
    ASSERT_EQ(episodes.size(), 3);
    const GaitEpisode& hill = episodes[0];
    EXPECT_NEAR(hill.startS, 600, 10);
    EXPECT_NEAR(hill.durationS(), 120, 15);
    EXPECT_NEAR(hill.baseline, 255, 2);
    EXPECT_NEAR(hill.value, 292, 7);
    EXPECT_NEAR(hill.expected, 292, 7);
    EXPECT_NEAR(*hill.grade, 0.09, 0.015);
    EXPECT_NEAR(*hill.before.value, 255, 5);
    EXPECT_NEAR(*hill.after.altitudeM - *hill.before.altitudeM, 120 * 2.4 * 0.09, 1);
    EXPECT_GT(hill.correlation, 0.8);
    EXPECT_EQ(hill.severity(), Severity::High);
    EXPECT_GT(episodes[1].correlation, 0.9) << "More seconds a kilometre, more time on the ground";
    EXPECT_NEAR(episodes[2].expected, 255, 4);
    EXPECT_GT(episodes[2].heartRateDriftPercent, 2);
}

TEST(GaitEpisodes, NoiseStopsWalkingSpikesAndDropoutsAreNone)
{
    for (unsigned seed = 1; seed <= 6; ++seed) {
        Activity run =
            GaitRun{.spells = {{.fromS = 900, .toS = 960, .isStop = true}}, .noise = seed / 2.0, .seed = seed}.record();
        for (std::size_t second = 1500; second < 1620; ++second) {
            run.samples.speedMps.set(second, 1.5);
            run.samples.cadencePerMin.set(second, 115);
            run.samples.groundContactMs.set(second, 420);
            run.samples.groundContactMs.set(second + 600, std::nullopt);
        }
        for (std::size_t second = 100; second < 3600; second += 130) {
            run.samples.groundContactMs.set(second, 400);
        }
        EXPECT_THAT(gaitOfActivity(run)->episodes, IsEmpty()) << "seed " << seed;
    }
}

TEST(GaitEpisodes, AnErrorOfTheSatellitesIsNone)
{
    Activity run = GaitRun().record();
    for (std::size_t second = 1200; second < 1320; ++second) {
        run.samples.speedMps.set(second, 2.1);
        run.samples.verticalRatioPercent.set(second, *run.samples.verticalRatioPercent.at(second) * 3 / 2.1);
    }
    EXPECT_THAT(gaitOfActivity(run)->episodes, IsEmpty());
}

TEST(GaitEpisodes, RepeatsAreNoneAndLeaveNoFade)
{
    GaitRun run;
    for (int startS = 900; startS < 2900; startS += 300) {
        run.spells.push_back({.fromS = startS, .toS = startS + 180, .fasterMps = 1.4});
    }
    const GaitAnalysis analysis = *gaitOfActivity(run.record());
    EXPECT_THAT(analysis.episodes, IsEmpty());
    EXPECT_NE(analysis.verdict(), FadeVerdict::Faded);
}

TEST(GaitEpisodes, RepeatsWithTheTimerStoppedBetweenThemAreNone)
{
    Activity run = GaitRun{.spells = {{.fromS = 1500, .toS = 2400, .fasterMps = 1.4}}}.record();
    ASSERT_EQ(contactEpisodes(run).size(), 1);
    for (const std::size_t stop : {1800, 2100}) {
        run.pauses.push_back({run.samples.elapsedS[stop], run.samples.elapsedS[stop] + 90});
        for (std::size_t second = stop + 1; second < run.samples.size(); ++second) {
            run.samples.elapsedS[second] += 90;
        }
    }
    EXPECT_THAT(contactEpisodes(run), IsEmpty());
}

TEST(GaitEpisodes, BrakingDownASteepHillIsTheHill)
{
    const GaitRun run{.spells = {{.fromS = 1500, .toS = 1620, .fasterMps = -0.9, .grade = -0.08}}};
    EXPECT_THAT(causesOfMoments(*gaitOfActivity(run.record())), ElementsAre(GaitCause::Elevation));
}

TEST(GaitEpisodes, RollingGroundLeavesItsLargestClimb)
{
    GaitRun run{.spells = {{.fromS = 2000, .toS = 2150, .fasterMps = -0.9, .grade = 0.12}}};
    for (const int startS : {700, 1300, 2700, 3200}) {
        run.spells.push_back({.fromS = startS, .toS = startS + 120, .fasterMps = -0.6, .grade = 0.08});
    }
    const auto episodes = contactEpisodes(run.record());
    ASSERT_EQ(episodes.size(), 1);
    EXPECT_NEAR(episodes[0].startS, 2000, 15);
}

TEST(GaitEpisodes, WhatIsBriefSmallOrPartOfTheWarmUpOrCoolDownIsNone)
{
    for (const Spell& spell :
         {Spell{.fromS = 1500, .toS = 1512, .fasterMps = 1.2}, Spell{.fromS = 1500, .toS = 1700, .fasterMps = 0.35},
          Spell{.fromS = 0, .toS = 240, .tiredness = 1.5}, Spell{.fromS = 0, .toS = 900, .fasterMps = -0.7},
          Spell{.fromS = 3300, .toS = 3700, .fasterMps = -0.7}}) {
        EXPECT_THAT(contactEpisodes(GaitRun{.spells = {spell}}.record()), IsEmpty())
            << spell.fromS << " to " << spell.toS;
    }
}

TEST(GaitEpisodes, LosingThePaceIsAFadeUnlessThePulseCameDownToo)
{
    Activity run = GaitRun{.spells = {{.fromS = 2400, .toS = 3700, .fasterMps = -0.7}}}.record();
    const auto setLatePulse = [&](double lateBpm) {
        run.samples.heartRateBpm =
            Channel::generate(run.samples.size(), [&](std::size_t second) { return second < 2400 ? 160 : lateBpm; });
    };
    setLatePulse(156);
    const GaitAnalysis faded = *gaitOfActivity(run);
    EXPECT_FALSE(clearFadeOf(faded.figures)) << "At equal pace nothing changed";
    EXPECT_EQ(faded.verdict(), FadeVerdict::Faded);
    EXPECT_NEAR(faded.slowing.value().late.speedMps, 2.3, 0.03);
    EXPECT_THAT(causesOfMoments(faded), ElementsAre(GaitCause::Pace));

    setLatePulse(132);
    EXPECT_FALSE(gaitOfActivity(run)->slowing.value().isFade);
}

TEST(GaitEpisodes, ACoolDownOrALastClimbIsNoSlowing)
{
    const Spell slowEnd{.fromS = 2600, .toS = 3700, .fasterMps = -0.5};
    for (const GaitRun& run : {GaitRun{.spells = {{.fromS = 900, .toS = 2600, .fasterMps = 0.8}, slowEnd}},
                               GaitRun{.spells = {{.fromS = 1800, .toS = 2600, .isStop = true}, slowEnd}},
                               GaitRun{.spells = {{.fromS = 2600, .toS = 3700, .grade = 0.05}, slowEnd}}}) {
        EXPECT_FALSE(gaitOfActivity(run.record())->slowing);
    }
}

TEST(GaitEpisodes, ALongChangeIsOneEpisode)
{
    const auto episodes = contactEpisodes(GaitRun{.spells = {{.fromS = 2400, .toS = 3700, .tiredness = 0.8}}}.record());
    ASSERT_EQ(episodes.size(), 1);
    EXPECT_EQ(episodes[0].cause, GaitCause::Fatigue);
    EXPECT_NEAR(episodes[0].durationS(), 1200, 40);
}

TEST(GaitEpisodes, FatigueIsLateInTheTiredDirectionAndNotBeliedByThePulse)
{
    const auto causeOf = [](const Activity& run, const WorkoutEdits& edits = {}) {
        return contactEpisodes(run, edits).at(0).cause;
    };
    EXPECT_EQ(causeOf(GaitRun{.spells = {{.fromS = 900, .toS = 1000, .tiredness = 1}}}.record()),
              GaitCause::Unexplained);
    EXPECT_EQ(causeOf(GaitRun{.spells = {{.fromS = 3000, .toS = 3100, .tiredness = -1}}}.record()),
              GaitCause::Unexplained);

    Activity fresh = GaitRun{.spells = {{.fromS = 3000, .toS = 3100, .tiredness = 1}}}.record();
    for (std::size_t second = 0; second < fresh.samples.size(); ++second) {
        fresh.samples.heartRateBpm.set(second, 140);
    }
    EXPECT_EQ(causeOf(fresh), GaitCause::Unexplained);
    EXPECT_EQ(causeOf(fresh, {.hasBadHeartRate = true}), GaitCause::Fatigue);
}

TEST(GaitEpisodes, TimeIsSecondsWhateverTheSamplingAndThePauses)
{
    const Activity dense = eventfulRun().record();
    Activity sparse{.summary = dense.summary, .pauses = {{1002, 1302}}};
    for (std::size_t second = 0; second < dense.samples.size(); second += 6) {
        const std::size_t index = sparse.samples.size();
        sparse.samples.elapsedS.push_back(static_cast<double>(second > 1002 ? second + 300 : second));
        for (const auto channel : allChannels) {
            (sparse.samples.*channel).set(index, (dense.samples.*channel).at(second));
        }
    }
    sparse.samples.groundContactMs.set(380, 340);

    const auto episodes = contactEpisodes(sparse);
    ASSERT_EQ(episodes.size(), 3) << "One sparse spike lasts twelve seconds, and is still none";
    EXPECT_NEAR(episodes[1].startS, 1800, 15);
    EXPECT_NEAR(episodes[1].startTimerS, 1500, 15);
    EXPECT_NEAR(episodes[1].durationS(), 100, 20);
}

TEST(GaitEpisodes, AWatchWithoutDynamicsIsJudgedOnCadenceAndStride)
{
    Activity run = eventfulRun().record();
    run.samples.groundContactMs = run.samples.verticalOscillationMm = run.samples.verticalRatioPercent = {};
    const GaitAnalysis analysis = *gaitOfActivity(run);
    EXPECT_THAT(analysis.defaultMetrics(), ElementsAre(GaitMetric::Cadence, GaitMetric::StrideLength));
    EXPECT_EQ(analysis.figures.sensor, GaitSensor::Steps);
    EXPECT_THAT(causesOfMoments(analysis), ElementsAre(GaitCause::Elevation, GaitCause::Pace, GaitCause::Fatigue));
}

TEST(GaitEpisodes, SaysWhyARecordingCannotBeJudged)
{
    Activity run = GaitRun{.durationS = 600}.record();
    run.summary.sport = Sport::Cycling;
    EXPECT_EQ(gaitOfActivity(run).error(), GaitGap::NotARun);
    run.summary.sport = Sport::Running;
    run.samples.speedMps = run.samples.distanceM = {};
    EXPECT_EQ(gaitOfActivity(run).error(), GaitGap::NoPace);
    run.samples = {};
    EXPECT_EQ(gaitOfActivity(run).error(), GaitGap::NoGaitData);
    EXPECT_EQ(gaitOfActivity(GaitRun{.durationS = 10}.record()).error(), GaitGap::TooShort);
    EXPECT_EQ(gaitOfActivity(GaitRun{.spells = {{.toS = 3500, .isStop = true}}}.record()).error(), GaitGap::TooShort);
}

TEST(GaitEpisodes, AClimbAndItsDescentAreTwoMoments)
{
    const GaitRun run{.spells = {{.fromS = 1200, .toS = 1400, .fasterMps = -0.7, .grade = 0.1},
                                 {.fromS = 1400, .toS = 1530, .fasterMps = 0.4, .grade = -0.1}}};
    EXPECT_THAT(causesOfMoments(*gaitOfActivity(run.record())),
                ElementsAre(GaitCause::Elevation, GaitCause::Elevation));
}

TEST(GaitEpisodes, RealRepeatsAndRealHillsAreFewAndNoFaults)
{
    for (const char* name : {"run-fr965-dynamics-summary-first", "run-track-fenix6", "run-fr955-dynamics-power"}) {
        QFile file(QString(DEBRIEF_CORPUS_DIR "/fit/%1.fit").arg(name));
        if (!file.open(QIODevice::ReadOnly)) {
            GTEST_SKIP() << "There is no corpus";
        }
        const auto causes = causesOfMoments(*gaitOfActivity(readContents(file.readAll())->activities.at(0)));
        EXPECT_TRUE(std::ranges::all_of(causes, isNatural)) << name;
        EXPECT_LE(causes.size(), 3) << name;
    }
}

} // namespace
} // namespace debrief::test
