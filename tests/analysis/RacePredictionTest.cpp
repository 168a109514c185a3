#include "analysis/performance/RacePrediction.h"

#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// Five runs a week at 5:30 /km, for a year.
TrainingLog runnerOfWeeklyKm(double km, const Effort& ofLastSixWeeks = {}, std::optional<double> earlierBpm = 140)
{
    TrainingLog log;
    for (int daysAgo = 364; daysAgo >= 1; --daysAgo) {
        if (daysAgo % daysPerWeek < 5) {
            Effort run = daysAgo < 42 ? ofLastSixWeeks : Effort{.bpm = earlierBpm};
            run.daysAgo = daysAgo;
            run.minutes = km / 5 * 5.5;
            log.add(run);
        }
    }
    return log;
}

void raceTenInFortyFive(TrainingLog& log, int daysAgo)
{
    log.add({.daysAgo = daysAgo,
             .minutes = 45,
             .paceSPerKm = 270,
             .bpm = 178,
             .start = QTime(17, 0),
             .edits = {.kind = WorkoutKind::Race}});
}

RacePrediction predictionFor(const TrainingLog& log, double distanceM, int daysLater = 0)
{
    return predictRace(log.logbook(), log.today.addDays(daysLater), distanceM).value();
}

} // namespace

TEST(RacePrediction, AFreshRaceIsItsOwnPredictionAndScalesByRiegelUpToNinetyMinutes)
{
    TrainingLog log = runnerOfWeeklyKm(90);
    raceTenInFortyFive(log, 10);
    EXPECT_NEAR(predictionFor(log, 10'000).timeS, 2700, 0.5);
    EXPECT_NEAR(predictionFor(log, 5000).timeS, 2700 * std::pow(0.5, 1.06), 0.5);
    EXPECT_NEAR(predictionFor(log, 15'000).timeS, 2700 * std::pow(1.5, 1.06), 0.5);
    // Daniels' tables give a runner of 21:35 for 5000 m about 5:52 for 1500.
    EXPECT_NEAR(predictionFor(log, 1500).timeS, 352, 4);
    EXPECT_GT(predictionFor(log, marathonM).timeS, 1.03 * 2700 * std::pow(4.2195, 1.06));
    EXPECT_NEAR(predictionFor(log, halfMarathonM).enduranceCostS, 0, 0.01);
}

TEST(RacePrediction, LowVolumeSlowsTheMarathonAndNotTheTenKilometres)
{
    TrainingLog log = runnerOfWeeklyKm(40);
    raceTenInFortyFive(log, 10);
    const double withoutLongRunS = predictionFor(log, marathonM).timeS;
    log.add({.daysAgo = 20, .minutes = 28 * 5.5});
    const RacePrediction marathon = predictionFor(log, marathonM);
    EXPECT_NEAR(predictionFor(log, 10'000).timeS, 2700, 0.5);
    // Vickers and Vertosick's survey gives 3:46 for this runner, and Riegel 3:27.
    EXPECT_NEAR(marathon.timeS, (3 * 60 + 46) * 60, 10 * 60);
    EXPECT_GT(withoutLongRunS, 1.05 * marathon.timeS);
    EXPECT_NEAR(marathon.weeklyM, 43'000, 1000);
    EXPECT_GT(marathon.enduranceCostS, 15 * 60);
}

TEST(RacePrediction, AFreshMarathonIsItsOwnPredictionAtAnyVolume)
{
    TrainingLog log = runnerOfWeeklyKm(30);
    log.add({.minutes = 42.195 * 5, .paceSPerKm = 300, .bpm = 165, .edits = {.kind = WorkoutKind::Race}});
    EXPECT_NEAR(predictionFor(log, marathonM).timeS, 42.195 * 300, 1);
}

TEST(RacePrediction, FollowsPaceAtAGivenPulseBetweenRacesButNotANewSensorsLeap)
{
    const auto predictionAfter = [](const Effort& lately, std::optional<double> earlierBpm = 140) {
        TrainingLog log = runnerOfWeeklyKm(40, lately, earlierBpm);
        raceTenInFortyFive(log, 100);
        return predictionFor(log, 10'000);
    };
    const double unchangedS = predictionAfter({}).timeS;
    const RacePrediction fitter = predictionAfter({.bpm = 135});
    EXPECT_TRUE(fitter.sinceBest.isByPulse);
    EXPECT_NEAR(fitter.timeS / unchangedS, 0.98, 0.01);
    EXPECT_GT(predictionAfter({.bpm = 145}).timeS, 1.01 * unchangedS);
    EXPECT_GT(predictionAfter({.bpm = 105}).timeS, 0.955 * unchangedS);

    const RacePrediction withoutPulse = predictionAfter({.paceSPerKm = 320}, std::nullopt);
    EXPECT_FALSE(withoutPulse.sinceBest.isByPulse);
    EXPECT_NEAR(withoutPulse.sinceBest.gain, 0.012, 0.001);
}

TEST(RacePrediction, ARaceFadesWithoutAJump)
{
    TrainingLog log = runnerOfWeeklyKm(40);
    raceTenInFortyFive(log, 100);
    const Logbook logbook = log.logbook();
    for (int daysAgo = 100; daysAgo > 0; --daysAgo) {
        EXPECT_NEAR(predictRace(logbook, log.day(daysAgo - 1), 10'000)->timeS,
                    predictRace(logbook, log.day(daysAgo), 10'000)->timeS, 10)
            << daysAgo;
    }
}

TEST(RacePrediction, KnowsNothingOfLaterDaysAndAllowsForABreak)
{
    TrainingLog log = runnerOfWeeklyKm(40);
    raceTenInFortyFive(log, 10);
    const RacePrediction before = predictionFor(log, 10'000, -11);
    EXPECT_FALSE(before.efforts.front().wasRace);
    EXPECT_GT(before.timeS, 3100);
    EXPECT_NEAR(predictionFor(log, 10'000, 14).timeS, 2700 * 1.03, 1);

    const std::vector<PredictionPoint> history = predictionHistory(log.logbook(), daysEnding(log.today, 28), 10'000);
    const auto race = std::ranges::find(history, log.day(10), &PredictionPoint::day);
    ASSERT_NE(race, history.end());
    EXPECT_EQ(race->racedS, 2700);
    EXPECT_EQ(race->predicted->timeS, before.timeS);
}

TEST(RacePrediction, ARideSavedAsARunOrATreadmillsGuessChangesNothing)
{
    TrainingLog log = runnerOfWeeklyKm(40);
    const double usualS = predictionFor(log, 5000).timeS;
    log.add({.daysAgo = 5, .minutes = 30, .paceSPerKm = 170, .bpm = 120});
    log.add({.daysAgo = 6, .minutes = 30, .paceSPerKm = 250, .bpm = 170, .surface = Surface::Indoor});
    EXPECT_NEAR(predictionFor(log, 5000).timeS, usualS, 1);
}

TEST(RacePrediction, TooLittleOrTooOldRunningGivesNone)
{
    const TrainingLog few = TrainingLog::ofEasyRunner(10);
    EXPECT_FALSE(predictRace(few.logbook(), few.today, 5000));
    EXPECT_FALSE(predictRace(Logbook{}, few.today, 5000));

    const TrainingLog old = runnerOfWeeklyKm(40);
    EXPECT_FALSE(predictRace(old.logbook(), old.today.addDays(40), 5000));
    EXPECT_EQ(lastRunningDay(old.logbook(), old.today.addDays(40)), old.day(1));
}

} // namespace debrief::test
