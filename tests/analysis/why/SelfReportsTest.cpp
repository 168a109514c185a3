#include "analysis/why/SelfReports.h"

#include "domain/Utc.h"
#include "support/SimulatedRunner.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

#include <random>

namespace debrief::test {
namespace {

/// Checks in on every day, is sore for one day in eight and ill once, and rates each run. Each point of feel under 3
/// and of pain slows the run by that share.
why::Explanation afterCheckIns(unsigned seed, double sharePerFeel, double sharePerPain)
{
    SimulatedRunner runner = simulateRunner(seed, std::nullopt, {.days = 130});
    std::mt19937 random(seed);
    Profile profile{.illDays = {lastSimulatedDay().addDays(-60), lastSimulatedDay().addDays(-59)}};
    for (int daysAgo = 0; daysAgo <= 130; ++daysAgo) {
        profile.checkIns[lastSimulatedDay().addDays(-daysAgo)] = {static_cast<int>(1 + random() % 5),
                                                                  random() % 8 == 0 ? 4 : 0};
    }
    profile.checkIns[lastSimulatedDay()] = {1, 4};
    for (Workout& workout : runner.workouts) {
        ActivitySummary& summary = workout.recording.summary;
        const CheckIn& said = profile.checkIns.at(
            QDateTime::fromSecsSinceEpoch(summary.startUnixS + summary.utcOffsetS.value_or(0), utcZone).date());
        *summary.distanceM /= 1 + sharePerFeel * (3 - *said.feel) + sharePerPain * *said.pain;
        workout.edits.effort = 2 + random() % 4;
    }
    const Logbook logbook = makeLogbook(runner.workouts, profile);
    return why::explain(logbook, logbook.outings.back(), why::Metric::Pace);
}

constexpr std::array reportedFactors{why::Factor::Feel, why::Factor::FeltEffort, why::Factor::Pain,
                                     why::Factor::IllDays};

} // namespace

TEST(SelfReports, FeelAndPainAreNamedWhereTheySlowTheAthlete)
{
    const why::Explanation found = afterCheckIns(1, 0.015, 0.012);
    EXPECT_NEAR(found.trials.at(why::Factor::Feel).slope->value, -1.5, 0.5);
    EXPECT_EQ(found.trials.at(why::Factor::Feel).evidence, why::Evidence::Holds);
    EXPECT_EQ(found.trials.at(why::Factor::Pain).evidence, why::Evidence::Holds);
}

TEST(SelfReports, NoneIsBlamedWhereNoneMatters)
{
    for (unsigned seed = 0; seed < 10; ++seed) {
        const why::Explanation found = afterCheckIns(seed, 0, 0);
        for (const why::Factor factor : reportedFactors) {
            EXPECT_EQ(found.trials.at(factor).evidence, why::Evidence::WithinChance) << seed << keyOf(factor);
        }
    }
}

TEST(SelfReports, WithoutAnyTheyAreNotTried)
{
    const Logbook logbook = simulateRunner(1, std::nullopt, {.days = 60}).logbook();
    const why::Explanation found = why::explain(logbook, logbook.outings.back(), why::Metric::Pace);
    for (const why::Factor factor : reportedFactors) {
        EXPECT_EQ(found.trials.at(factor).workoutCount, 0);
    }
}

TEST(SelfReports, OnlyWhatWasKnownBeforeTheStartCounts)
{
    TrainingLog log;
    for (int daysAgo = 40; daysAgo >= 0; --daysAgo) {
        const bool isQuick = daysAgo % 2 == 0;
        log.add({.daysAgo = daysAgo,
                 .paceSPerKm = isQuick ? 320 : 340,
                 .edits = {.effort = (isQuick ? 4 : 3) + (daysAgo == 2 ? 3.5 : 0)}})
            .edits.wasIll = daysAgo == 20;
    }
    log.profile.checkIns[log.day(10)] = {2, 5};
    log.profile.illDays = {log.day(19)};
    const why::SelfReports reports(log.logbook(), daysEnding(log.today, 41));

    EXPECT_NEAR(*reports.feltEffortBefore(log.day(2)), 0, 0.01);
    EXPECT_NEAR(*reports.feltEffortBefore(log.day(1)), 0.5, 0.01);
    EXPECT_EQ(reports.feelOn(log.day(10)), 2);
    EXPECT_EQ(reports.feelOn(log.day(9)), std::nullopt);
    for (const auto& [daysAgo, pain] : {std::pair(11, 0), {10, 5}, {7, 5}, {6, 0}}) {
        EXPECT_EQ(reports.painOn(log.day(daysAgo)), pain) << daysAgo;
    }
    for (const auto& [daysAgo, illDays] : {std::pair(20, 0), {19, 2}, {6, 1}, {5, 0}}) {
        EXPECT_EQ(reports.illDaysBefore(log.day(daysAgo)), illDays) << daysAgo;
    }
}

} // namespace debrief::test
