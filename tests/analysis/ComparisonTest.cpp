#include "analysis/performance/Comparison.h"

#include "support/Recorder.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// Today's workout, after the regular runner's weeks.
TrainingLog endingWith(const Effort& effort)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.clearSince(0);
    log.add(effort);
    return log;
}

WorkoutKind kindAfterRegularWeeks(const Effort& effort)
{
    return endingWith(effort).logbook().outings.back().classification->kind;
}

Comparison newestComparison(const TrainingLog& log)
{
    const Logbook logbook = log.logbook();
    return compareWithSimilar(logbook, logbook.outings.size() - 1);
}

} // namespace

TEST(Classifier, GoesByPaceAndDuration)
{
    EXPECT_EQ(kindAfterRegularWeeks({.minutes = 30, .paceSPerKm = 390}), WorkoutKind::Recovery);
    EXPECT_EQ(kindAfterRegularWeeks({}), WorkoutKind::Easy);
    EXPECT_EQ(kindAfterRegularWeeks({.minutes = 100}), WorkoutKind::Long);
    EXPECT_EQ(kindAfterRegularWeeks({.paceSPerKm = 280, .bpm = 162}), WorkoutKind::Tempo);
    EXPECT_EQ(kindAfterRegularWeeks({.minutes = 44, .paceSPerKm = 263, .bpm = 172}), WorkoutKind::Race);
}

TEST(Classifier, AHighPulseDoesNotMakeAnEasyRunHard)
{
    EXPECT_EQ(kindAfterRegularWeeks({.bpm = 172}), WorkoutKind::Easy);
}

TEST(Classifier, AFalseStartGetsNoKind)
{
    EXPECT_EQ(endingWith({.minutes = 0.5}).logbook().outings.back().classification->source, KindSource::Assumed);
}

TEST(Classifier, TheAthleteCanCorrectIt)
{
    EXPECT_EQ(kindAfterRegularWeeks({.edits = {.kind = WorkoutKind::Race}}), WorkoutKind::Race);
}

TEST(Classifier, WithoutAThresholdItGoesByTheAthletesOwnPaces)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.profile.thresholds.clear();
    const Logbook logbook = log.logbook();
    EXPECT_TRUE(logbook.outingsIn({log.day(5), log.day(5)}).front().is(WorkoutKind::Tempo));
    EXPECT_TRUE(logbook.outingsIn({log.day(4), log.day(4)}).front().is(WorkoutKind::Easy));
    EXPECT_EQ(logbook.outings.front().classification->source, KindSource::Assumed);
}

TEST(Outings, WarmUpRaceAndCoolDownAreOne)
{
    TrainingLog log = endingWith({.minutes = 15, .paceSPerKm = 360, .start = QTime(9, 30)});
    const WorkoutId race = log.add({.minutes = 44, .paceSPerKm = 263, .bpm = 172, .start = QTime(10, 0)}).id;
    log.add({.minutes = 10, .paceSPerKm = 400, .start = QTime(11, 0)});
    const Logbook logbook = log.logbook();

    ASSERT_EQ(logbook.outingsIn({log.today, log.today}).size(), 1);
    EXPECT_EQ(logbook.newest()->workout.id, race);
    EXPECT_EQ(logbook.outings.back().durationS, 69 * 60);
    EXPECT_NEAR(*logbook.outings.back().speedMps, 10'000.0 / (44 * 60), 1e-6);
}

TEST(Comparison, OnlyADifferencePastItsThresholdCounts)
{
    EXPECT_EQ(newestComparison(endingWith({.paceSPerKm = 320})).trend(), PerformanceTrend::Stable);
    EXPECT_EQ(newestComparison(endingWith({.paceSPerKm = 319})).trend(), PerformanceTrend::Faster);
    EXPECT_EQ(newestComparison(endingWith({.paceSPerKm = 341})).trend(), PerformanceTrend::Slower);
    EXPECT_EQ(newestComparison(endingWith({.bpm = 145})).heartRateBpm->direction, Direction::Stable);
    EXPECT_EQ(newestComparison(endingWith({.bpm = 146})).heartRateBpm->direction, Direction::Higher);
}

TEST(Comparison, NeedsTwoEarlierWorkoutsOfTheSameKindAndSetting)
{
    TrainingLog log = endingWith({.surface = Surface::Trail});
    log.add({.daysAgo = 2, .surface = Surface::Trail});
    log.add({.daysAgo = 6, .surface = Surface::Trail, .edits = {.wasIll = true}});
    EXPECT_FALSE(newestComparison(log).trend());
    log.add({.daysAgo = 9, .surface = Surface::Trail});
    EXPECT_EQ(newestComparison(log).similar.size(), 2);
    EXPECT_EQ(newestComparison(log).trend(), PerformanceTrend::Stable);
}

TEST(Comparison, IntervalsAreJudgedByTheirRepeatsNotTheirAverage)
{
    TrainingLog log = TrainingLog::withThresholds();
    for (const int daysAgo : {14, 7, 0}) {
        std::vector<Stretch> session{{.seconds = 600}};
        for (int repeat = 0; repeat < 6; ++repeat) {
            session.insert(session.end(),
                           {{.seconds = 180, .speedMps = 4}, {.seconds = daysAgo == 0 ? 240 : 90, .speedMps = 2.2}});
        }
        log.addRecorded(daysAgo, record(session));
    }
    EXPECT_TRUE(log.logbook().outings.back().is(WorkoutKind::Intervals));
    EXPECT_EQ(newestComparison(log).trend(), PerformanceTrend::Stable);
}

TEST(Comparison, EfficiencyIsATrendOnlyTheSecondTimeRunning)
{
    TrainingLog log = endingWith({.bpm = 132});
    EXPECT_FALSE(newestComparison(log).efficiencyTrendShare);
    log.clearSince(1);
    log.add({.daysAgo = 1, .bpm = 133});
    log.add({.bpm = 132});
    EXPECT_NEAR(*newestComparison(log).efficiencyTrendShare, 140.0 / 132 - 1, 1e-6);
}

} // namespace debrief::test
