#include "analysis/classification/Titles.h"
#include "analysis/logbook/Readings.h"
#include "analysis/performance/RepeatSet.h"
#include "support/MessyRunner.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// After weeks at 3.03 m/s and 140 bpm.
Entry readAfterEasyWeeks(const std::vector<Stretch>& run, const QString& title = {})
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.addRecorded(0, record(run)).recording.summary.name = title;
    return log.logbook().entries.back();
}

WorkoutKind kindAfterEasyWeeks(const std::vector<Stretch>& run, const QString& title = {})
{
    return readAfterEasyWeeks(run, title).classification->kind;
}

std::vector<Stretch> warmUpThen(int count, const std::vector<Stretch>& repeated)
{
    std::vector<Stretch> run{{.seconds = 900, .lap = LapRole::Active}};
    for (int i = 0; i < count; ++i) {
        run.insert(run.end(), repeated.begin(), repeated.end());
    }
    run.push_back({.seconds = 600, .speedMps = 2.8, .lap = LapRole::Active});
    return run;
}

std::vector<PartKind> partKindsOf(const Entry& entry)
{
    std::vector<PartKind> kinds;
    std::ranges::transform(entry.parts, std::back_inserter(kinds), &WorkoutPart::kind);
    return kinds;
}

} // namespace

class MessySeason : public testing::TestWithParam<unsigned> {};

TEST_P(MessySeason, IsReadRightWithNothingTypedIn)
{
    MessyRunner runner(GetParam());
    TrainingLog log;
    for (int daysAgo = 16; daysAgo >= 4; daysAgo -= 2) {
        log.addRecorded(daysAgo, runner.easyRun());
    }
    log.addRecorded(3, runner.repeats(8, 100));
    log.addRecorded(2, runner.easyRun());
    log.addRecorded(1, runner.tempo(1200));
    const Logbook logbook = log.logbook();
    const auto outings = std::span(logbook.outings).last(3);

    ASSERT_TRUE(outings[0].repeats);
    EXPECT_EQ(outings[0].repeats->count, 8);
    EXPECT_NEAR(outings[0].repeats->meanDurationS, 100, 6);
    EXPECT_FALSE(outings[1].wasHard());
    EXPECT_NEAR(*outings[1].speedMps / runner.easyMps(), 1, 0.07) << "Stops and the walk home are no part of the pace";
    EXPECT_TRUE(outings[2].is(WorkoutKind::Tempo));
    EXPECT_NEAR(outings[2].mainDurationS, 1200, 60);
    EXPECT_NEAR(*outings[2].speedMps / runner.easyMps(), 1.2, 0.02);
}

INSTANTIATE_TEST_SUITE_P(Runners, MessySeason, testing::Range(0U, 20U));

TEST(Kinds, FasterAtTheUsualPulseIsAGoodEasyDayAndBothUpIsAWorkout)
{
    EXPECT_EQ(kindAfterEasyWeeks({{.seconds = 2000, .speedMps = 3.45, .bpm = 141}}), WorkoutKind::Easy);
    EXPECT_EQ(kindAfterEasyWeeks({{.seconds = 2000, .bpm = 165}}), WorkoutKind::Easy);
    EXPECT_EQ(kindAfterEasyWeeks({{.seconds = 2000, .speedMps = 3.45, .bpm = 160}}), WorkoutKind::Tempo);
}

TEST(Kinds, ATempoIsItsSteadyPartWithAStopAtACrossingInIt)
{
    const Entry entry = readAfterEasyWeeks({{.seconds = 900},
                                            {.seconds = 700, .speedMps = 3.6, .bpm = 162},
                                            {.seconds = 25, .speedMps = 0},
                                            {.seconds = 500, .speedMps = 3.6, .bpm = 162},
                                            {.seconds = 600, .speedMps = 2.8}});
    EXPECT_EQ(entry.classification->kind, WorkoutKind::Tempo);
    ASSERT_THAT(partKindsOf(entry), testing::ElementsAre(PartKind::WarmUp, PartKind::Steady, PartKind::CoolDown));
    EXPECT_NEAR(entry.parts[1].durationS, 1200, 3);
    EXPECT_NEAR(entry.parts[1].speedMps(), 3.6, 0.01);
}

TEST(Kinds, StridesAreNoSessionAndNoPartOfOne)
{
    const std::vector<Stretch> stride{{.seconds = 20, .speedMps = 4.6}, {.seconds = 60, .speedMps = 2.6}};
    std::vector<Stretch> run = warmUpThen(4, stride);
    EXPECT_EQ(kindAfterEasyWeeks(run), WorkoutKind::Easy);

    const std::vector<Stretch> set =
        warmUpThen(5, {{.seconds = 240, .speedMps = 4.1}, {.seconds = 120, .speedMps = 2.3}});
    run.insert(run.end(), set.begin(), set.end());
    EXPECT_EQ(mainSetOf(readAfterEasyWeeks(run).parts, Sport::Running)->count, 5);
}

TEST(Kinds, StridesLeaveAnEasyRunEasyEvenAsStepsButSprintsWithFullRestsDoNot)
{
    const auto kindWith = [](int restS, const QString& title = {}) {
        std::vector<Stretch> run{{.seconds = 2100, .lap = LapRole::Active}};
        for (int i = 0; i < 8; ++i) {
            run.push_back({.seconds = 20, .speedMps = 5.5, .lap = LapRole::Active});
            run.push_back({.seconds = restS, .speedMps = 1.2, .lap = LapRole::Rest});
        }
        return kindAfterEasyWeeks(run, title);
    };
    EXPECT_EQ(kindWith(45), WorkoutKind::Easy);
    EXPECT_EQ(kindWith(150), WorkoutKind::Intervals);
    EXPECT_EQ(kindWith(45, "Intervals"), WorkoutKind::Intervals);
}

TEST(Kinds, ASurgeNowAndThenLeavesARunEasy)
{
    const Stretch surge{.seconds = 60, .speedMps = 4.4, .bpm = 150};
    EXPECT_EQ(kindAfterEasyWeeks(warmUpThen(4, {surge, {.seconds = 420}})), WorkoutKind::Easy);
    EXPECT_EQ(kindAfterEasyWeeks(warmUpThen(4, {surge, {.seconds = 120}})), WorkoutKind::Intervals);
}

TEST(Kinds, ASurgeOnTheWayToTheTrackIsPartOfTheWarmUp)
{
    std::vector<Stretch> run{{.seconds = 200}, {.seconds = 55, .speedMps = 4.4}};
    std::ranges::copy(warmUpThen(5, {{.seconds = 60, .speedMps = 4.5}, {.seconds = 90, .speedMps = 1.5}}),
                      std::back_inserter(run));
    const Entry entry = readAfterEasyWeeks(run);
    EXPECT_EQ(mainSetOf(entry.parts, Sport::Running)->count, 5);
    EXPECT_NEAR(entry.parts.front().durationS, 1155, 10);
}

TEST(Kinds, ALongWaitAfterTheWarmUpMarksARaceThatFellShortOfTheBest)
{
    const auto kindAfterWaiting = [](int waitS) {
        TrainingLog log = TrainingLog::ofEasyRunner();
        log.addRecorded(21, record({{.seconds = 320, .speedMps = 1540.0 / 320, .bpm = 175}}));
        log.addRecorded(0, record({{.seconds = 900},
                                   {.seconds = waitS, .speedMps = 0},
                                   {.seconds = 335, .speedMps = 1540.0 / 335, .bpm = 175},
                                   {.seconds = 300, .speedMps = 0},
                                   {.seconds = 500}}));
        return log.logbook().entries.back().classification->kind;
    };
    EXPECT_EQ(kindAfterWaiting(1200), WorkoutKind::Race);
    EXPECT_EQ(kindAfterWaiting(180), WorkoutKind::Tempo);
}

TEST(Kinds, StopsThatTheTimerLeftOutAreNotTakenOffAgain)
{
    Activity run = record({{.seconds = 900}, {.seconds = 1200, .speedMps = 0}, {.seconds = 600}});
    run.summary.timerS = 1500;
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.addRecorded(0, run);
    EXPECT_NEAR(log.logbook().outings.back().durationS, 1500, 10);
}

TEST(Kinds, ABlockBeyondThresholdIsNoWarmUpForFasterRepeats)
{
    std::vector<Stretch> run{{.seconds = 900}, {.seconds = 400, .speedMps = 4, .pauseAfterS = 300}};
    for (int repeat = 0; repeat < 15; ++repeat) {
        run.push_back({.seconds = 34, .speedMps = 5.9, .pauseAfterS = 60});
    }
    const RepeatSet set = *mainSetOf(readAfterEasyWeeks(run).parts, Sport::Running);
    EXPECT_EQ(set.count, 15);
    EXPECT_EQ(set.otherCount, 1);
}

TEST(Kinds, LapPressesGiveRepeatsTheirDistanceAndTheClockTheirTime)
{
    const auto setOf = [](int seconds) {
        const std::vector<Stretch> one{{.seconds = seconds, .speedMps = 408.0 / seconds, .lap = LapRole::Active},
                                       {.seconds = 60, .speedMps = 1.4, .lap = LapRole::Active}};
        return *mainSetOf(readAfterEasyWeeks(warmUpThen(10, one)).parts, Sport::Running);
    };
    EXPECT_EQ(setOf(85).count, 10);
    EXPECT_EQ(setOf(85).distanceM, 400);
    EXPECT_EQ(setOf(85).durationS.high, 85);
    EXPECT_EQ(setOf(85).usualRecoveryS, 60);
    EXPECT_FALSE(setOf(90).distanceM) << "Ten of exactly 90 s were run by the clock";
}

TEST(Kinds, HillRepeatsCountThoughTheyAreNoFasterAndARollingRouteDoesNot)
{
    const Stretch up{.seconds = 90, .speedMps = 2.8, .bpm = 165, .grade = 0.08};
    EXPECT_EQ(kindAfterEasyWeeks(warmUpThen(6, {up, {.seconds = 120, .speedMps = 2.1, .grade = -0.08}})),
              WorkoutKind::Intervals);
    EXPECT_EQ(kindAfterEasyWeeks(warmUpThen(6, {{.seconds = 120, .speedMps = 2.6, .grade = 0.05},
                                                {.seconds = 95, .speedMps = 3.3, .grade = -0.05}})),
              WorkoutKind::Easy);
}

TEST(Kinds, ARaceMayShareARecordingWithItsWarmUp)
{
    const Entry entry = readAfterEasyWeeks({{.seconds = 900},
                                            {.seconds = 300, .speedMps = 0},
                                            {.seconds = 1230, .speedMps = 4.1, .bpm = 178},
                                            {.seconds = 200, .speedMps = 0},
                                            {.seconds = 500, .speedMps = 2.6}});
    ASSERT_TRUE(entry.race);
    EXPECT_EQ(entry.race->distanceM, 5000);
    EXPECT_NEAR(entry.race->timeS, 1230, 2);
}

TEST(Kinds, ASavedRaceIsFoundBesideItsWarmUpHoweverItWent)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.profile.races = {{log.today, 5000}};
    log.addRecorded(
        0, record({{.seconds = 900}, {.seconds = 300, .speedMps = 0}, {.seconds = 1440, .speedMps = 3.5, .bpm = 170}}));
    EXPECT_NEAR(log.logbook().entries.back().race.value_or(RaceResult{}).timeS, 1440, 2);
}

TEST(Kinds, AMarathonsTimeRunsFromLineToLineWithItsStopsInside)
{
    const Stretch half{.seconds = 6000, .speedMps = 21'200.0 / 6000, .bpm = 165};
    const Stretch halt{.seconds = 400, .speedMps = 0};
    const Stretch walk{.seconds = 600, .speedMps = 1.3};
    const auto timeS = [](const std::vector<Stretch>& run) { return readAfterEasyWeeks(run).race->timeS; };
    EXPECT_NEAR(timeS({halt, half, half, halt}), 12'000, 2);
    EXPECT_NEAR(timeS({{.seconds = 400, .pauseAfterS = 900}, half, half, walk}), 12'000, 2);
    EXPECT_NEAR(timeS({half, halt, half}), 12'400, 2);
    EXPECT_NEAR(timeS({half, {.seconds = 5800, .speedMps = half.speedMps}, walk}), 12'400, 2) << "It was walked in";
}

TEST(Kinds, TheJogBeforeASavedRaceIsNotTheRace)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.profile.races = {{log.today, 5000}};
    log.add({.minutes = 27, .start = QTime(7, 0)});
    const WorkoutId race = log.add({.minutes = 20.5, .paceSPerKm = 244, .bpm = 178, .start = QTime(7, 45)}).id;
    EXPECT_EQ(log.logbook().outings.back().mainId, race);
}

TEST(Kinds, ARowWithLongStopsIsNoRace)
{
    TrainingLog log = TrainingLog::ofEasyRunner();
    log.add({.minutes = 20.5, .paceSPerKm = 244, .bpm = 170}).recording.summary.elapsedS *= 2;
    EXPECT_FALSE(log.logbook().outings.back().race);
}

TEST(Kinds, AHardRideIsNotReducedToItsOneClimb)
{
    TrainingLog log = TrainingLog::withThresholds();
    log.addRecorded(0, record({{.seconds = 2000, .speedMps = 9, .powerW = 205},
                               {.seconds = 200, .speedMps = 5, .powerW = 360},
                               {.seconds = 2000, .speedMps = 9, .powerW = 205}},
                              Sport::Cycling));
    EXPECT_EQ(log.logbook().outings.back().mainDurationS, 4200);
}

TEST(Kinds, SamplesThatHoldLittleOfTheDistanceLeaveThePaceToTheTotals)
{
    Activity run = record({{.seconds = 300}, {.seconds = 3000, .speedMps = 0}});
    run.summary.distanceM = 11'000;
    TrainingLog log;
    EXPECT_EQ(movingSpeedMps(log.addRecorded(0, run)), 11'000.0 / 3300);
}

TEST(Kinds, AFlyingStartIsAWorkoutHoweverFast)
{
    EXPECT_EQ(kindAfterEasyWeeks({{.seconds = 900}, {.seconds = 1230, .speedMps = 4.1, .bpm = 178}, {.seconds = 500}}),
              WorkoutKind::Tempo);
}

TEST(Kinds, ABriskTenKilometresFromTheDoorIsNoRace)
{
    EXPECT_EQ(kindAfterEasyWeeks({{.seconds = 2900, .speedMps = 10'020.0 / 2900, .bpm = 160}}), WorkoutKind::Tempo);
}

TEST(Kinds, ATitleIsEvidenceAndNoMore)
{
    const std::vector<Stretch> brisk{
        {.seconds = 900}, {.seconds = 1200, .speedMps = 3.3, .bpm = 150}, {.seconds = 600}};
    EXPECT_EQ(kindAfterEasyWeeks(brisk), WorkoutKind::Easy);
    EXPECT_EQ(kindAfterEasyWeeks(brisk, "Tempo 20 min"), WorkoutKind::Tempo);
    EXPECT_EQ(kindAfterEasyWeeks({{.seconds = 2700}}, "Race Street loop"), WorkoutKind::Easy);
    EXPECT_EQ(kindInTitle("6 x 1 km at race pace"), WorkoutKind::Intervals);
    EXPECT_EQ(kindInTitle("Easy jog before the race"), WorkoutKind::Easy);
    EXPECT_EQ(kindInTitle("東京マラソン"), WorkoutKind::Race);
    EXPECT_FALSE(kindInTitle("Terrace Park"));
    EXPECT_FALSE(kindInTitle("Marathon training, week 3"));
}

TEST(Kinds, StandingAboutMakesNoLongRun)
{
    EXPECT_EQ(kindAfterEasyWeeks({{.seconds = 1500}, {.seconds = 3600, .speedMps = 0}, {.seconds = 1500}}),
              WorkoutKind::Easy);
}

TEST(Kinds, RepeatsCostMoreThanTheirAveragePaceTells)
{
    TrainingLog log = TrainingLog::withThresholds();
    const double thresholdMps = 1000.0 / 270;
    log.addRecorded(0, record({{.seconds = 900, .speedMps = thresholdMps},
                               {.seconds = 1800, .speedMps = 0},
                               {.seconds = 900, .speedMps = thresholdMps}}));
    EXPECT_NEAR(log.logbook().entries.back().load.tss, 50, 0.5);
}

} // namespace debrief::test
