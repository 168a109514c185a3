#include "coach/planning/Outlook.h"
#include "support/TrainingLog.h"

#include <gmock/gmock.h>

#include <iostream>
#include <random>

namespace debrief::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> flagsAtEndOf(const Logbook& logbook, QDate day)
{
    std::vector<std::string> keys;
    for (const Flag& flag : raiseFlags(logbook, scheduleOn(logbook, day), recoveryOn(logbook, day), day)) {
        keys.emplace_back(keyOf(flag.kind));
    }
    return keys;
}

std::vector<std::string> flagsTonight(const TrainingLog& log)
{
    return flagsAtEndOf(log.logbook(), log.today);
}

/// The regular week for a year, with the scatter of real life. `memory` is how much of a night carries to the next.
TrainingLog scatteredYear(unsigned seed, double memory)
{
    std::mt19937 random(seed);
    std::normal_distribution<double> bell;
    std::bernoulli_distribution isMissed(0.08);
    TrainingLog log = TrainingLog::withThresholds();
    for (const Workout& planned : TrainingLog::ofRegularRunner(62).workouts) {
        const ActivitySummary& summary = planned.recording.summary;
        if (!isMissed(random)) {
            log.add({.daysAgo = static_cast<int>(localTime(summary.startUnixS, 0).date().daysTo(log.today)),
                     .minutes = summary.timerS / 60 * (1 + 0.10 * bell(random)),
                     .paceSPerKm = 1000 * summary.timerS / *summary.distanceM * (1 + 0.025 * bell(random)),
                     .bpm = *summary.avgHeartRateBpm + 4 * bell(random)});
        }
    }
    std::array<double, 3> deviations{};
    for (int daysAgo = 62 * daysPerWeek; daysAgo >= 0; --daysAgo) {
        for (double& deviation : deviations) {
            deviation = memory * deviation + std::sqrt(1 - memory * memory) * bell(random);
        }
        if (!isMissed(random)) {
            log.sleep(daysAgo, {7.1 + 0.8 * deviations[0], 55 * std::exp(0.2 * deviations[1]),
                                std::round(50 + 2.5 * deviations[2])});
        }
    }
    return log;
}

} // namespace

TEST(Flags, NoneIsUpForARegularRunner)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.sleepAsUsual();
    EXPECT_THAT(flagsTonight(log), IsEmpty());
}

TEST(Flags, ADoubledWeekRaisesFatigueFirst)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    for (int daysAgo = 0; daysAgo < 6; ++daysAgo) {
        log.add({.daysAgo = daysAgo, .minutes = 60, .start = QTime(18, 0)});
    }
    EXPECT_THAT(flagsTonight(log), ElementsAre("high_fatigue", "volume_spike"));
}

TEST(Flags, AReturnToNormalAfterAHolidayIsNoSpike)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    std::erase_if(log.workouts, [](const Workout& workout) { return workout.id > 35 && workout.id <= 45; });
    EXPECT_THAT(flagsTonight(log), Not(Contains("volume_spike")));
}

TEST(Flags, IntensityNeedsAThresholdThatIsNotEstimated)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.clearSince(6);
    for (const int daysAgo : {5, 4, 3, 1}) {
        log.add({.daysAgo = daysAgo, .bpm = 168});
    }
    EXPECT_THAT(flagsTonight(log), ElementsAre("intensity_heavy"));
    log.profile.thresholds.clear();
    EXPECT_THAT(flagsTonight(log), IsEmpty());
}

TEST(Flags, ALongRunJumpsPastATenthUnlessItIsARace)
{
    const auto after = [](double minutes, std::optional<WorkoutKind> kind) {
        TrainingLog log = TrainingLog::ofRegularRunner();
        log.clearSince(0);
        log.add({.minutes = minutes, .paceSPerKm = 340, .edits = {.kind = kind}});
        return flagsTonight(log);
    };
    EXPECT_THAT(after(98, {}), IsEmpty());
    EXPECT_THAT(after(102, {}), ElementsAre("long_run_jump"));
    EXPECT_THAT(after(102, WorkoutKind::Race), IsEmpty());
}

TEST(Flags, LightWeeksAreNoticedExceptBeforeARaceOrAfterIllness)
{
    TrainingLog log = TrainingLog::ofRegularRunner(16);
    log.clearSince(20);
    for (const int daysAgo : {18, 15, 11, 8, 4, 1}) {
        log.add({.daysAgo = daysAgo});
    }
    EXPECT_THAT(flagsTonight(log), ElementsAre("long_run_gap", "volume_drop"));

    log.profile.races = {{log.day(-10), 10'000}};
    EXPECT_THAT(flagsTonight(log), IsEmpty());
    log.profile.races.clear();
    log.profile.illDays = {log.day(12)};
    EXPECT_THAT(flagsTonight(log), IsEmpty());
}

TEST(Flags, PoorNightsRaiseAllThreeInOrder)
{
    TrainingLog log = TrainingLog::ofRegularRunner();
    log.sleepAsUsual();
    for (int daysAgo = 0; daysAgo < 5; ++daysAgo) {
        log.sleep(daysAgo, {5.5, 42, 57});
    }
    EXPECT_THAT(flagsTonight(log), ElementsAre("hrv_declining", "sleep_debt", "resting_hr_up"));
}

class SteadyAthletes : public testing::TestWithParam<double> {};

TEST_P(SteadyAthletes, AreRarelyFlagged)
{
    constexpr int athletes = 8;
    constexpr int days = 364;
    std::map<std::string, double> shares;
    for (unsigned seed = 1; seed <= athletes; ++seed) {
        const TrainingLog log = scatteredYear(seed, GetParam());
        const Logbook logbook = log.logbook();
        for (int daysAgo = 0; daysAgo < days; ++daysAgo) {
            const auto keys = flagsAtEndOf(logbook, log.day(daysAgo));
            for (const std::string& key : keys) {
                shares[key] += 1.0 / (athletes * days);
            }
            shares["any"] += keys.empty() ? 0 : 1.0 / (athletes * days);
        }
    }
    for (const auto& [key, share] : shares) {
        std::cout << key << ": " << std::round(1000 * share) / 10 << "% of days\n";
        EXPECT_LT(share, key == "any" ? 0.25 : 0.10) << key;
    }
}

INSTANTIATE_TEST_SUITE_P(ByNightToNightCorrelation, SteadyAthletes, testing::Values(0.0, 0.3));

} // namespace debrief::test
