#include "analysis/performance/RacePrediction.h"

#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// Five runs a week at 5:30 /km, for a year.
TrainingLog runnerOfWeeklyKm(double km)
{
    TrainingLog log;
    for (int daysAgo = 364; daysAgo >= 1; --daysAgo) {
        if (daysAgo % daysPerWeek < 5) {
            log.add({.daysAgo = daysAgo, .minutes = km / 5 * 5.5});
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

TEST(RacePrediction, AFreshRaceIsItsOwnPredictionAndScalesByRiegelWithAmpleVolume)
{
    TrainingLog log = runnerOfWeeklyKm(90);
    raceTenInFortyFive(log, 10);
    EXPECT_NEAR(predictionFor(log, 10'000).timeS, 2700, 0.5);
    EXPECT_NEAR(predictionFor(log, 5000).timeS, 2700 * std::pow(0.5, 1.06), 0.5);
    EXPECT_NEAR(predictionFor(log, marathonM).timeS, 2700 * std::pow(4.2195, 1.06), 1);
    EXPECT_EQ(predictionFor(log, marathonM).enduranceCostS, 0);
}

TEST(RacePrediction, LowVolumeSlowsTheMarathonAndNotTheTenKilometres)
{
    TrainingLog log = runnerOfWeeklyKm(40);
    raceTenInFortyFive(log, 10);
    const RacePrediction marathon = predictionFor(log, marathonM);
    EXPECT_NEAR(predictionFor(log, 10'000).timeS, 2700, 0.5);
    // Vickers and Vertosick's survey gives 3:46 for this runner, and Riegel 3:27.
    EXPECT_NEAR(marathon.timeS, (3 * 60 + 46) * 60, 6 * 60);
    EXPECT_NEAR(marathon.weeklyM, 40'000, 1000);
    EXPECT_GT(marathon.enduranceCostS, 15 * 60);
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
