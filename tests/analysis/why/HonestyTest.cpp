#include "support/SimulatedRunner.h"

#include <gmock/gmock.h>

#include <cstdio>

namespace debrief::test {
namespace {

using why::Factor;

const std::vector<World> hardWorlds{
    {},
    {.name = "a full year", .days = 365},
    {.name = "two months", .days = 60},
    {.name = "sparse log", .skippedRuns = 0.7},
    {.name = "half the nights unworn", .unwornNights = 0.5},
    {.name = "strong fitness drift", .fitnessDriftPercent = 7},
    {.name = "good and bad spells", .spellPercent = 1.5},
    {.name = "odd runs", .oddRuns = 0.1},
    {.name = "mixed workouts", .isMixed = true},
    {.name = "noisy heart rate", .pulseNoiseBpm = 4},
    {.name = "no heart rate", .pulseNoiseBpm = std::nullopt},
    {.name = "asking of heart rate", .metric = why::Metric::HeartRate},
    {.name = "asking of HR drift", .metric = why::Metric::Drift},
};

TEST(WhyHonesty, InnocentFactorsAreRarelyBlamedAndTrueOnesAreFound)
{
    // Few runners, with several traps at once. The full run below gives the rates themselves.
    const World world{.days = 170, .effectPercent = 1.6, .oddRuns = 0.05, .isMixed = true};
    const WhyScore score = scoreWhy(world, 15, {Factor::SleepHours, Factor::Stress, Factor::Hrv});
    EXPECT_LE(score.falseCause, 0.07);
    EXPECT_GE(score.found, 0.8);
    EXPECT_LE(score.sizeError, 0.25);
    EXPECT_GE(score.coverage, 0.8);
}

void printScore(const char* name, const WhyScore& score)
{
    std::printf("%-28s false cause %4.1f%%  found %5.1f%%  size error %3.0f%%  coverage %3.0f%%  unusual %4.1f%%\n",
                name, 100 * score.falseCause, 100 * score.found, 100 * score.sizeError, 100 * score.coverage,
                100 * score.unusual);
    EXPECT_LE(score.falseCause, 0.05) << name;
}

/// The figures of docs/accuracy.md. It takes some minutes in a release build.
TEST(WhyHonesty, DISABLED_FullRun)
{
    constexpr int count = 600;
    for (const World& world : hardWorlds) {
        printScore(world.name, scoreWhy(world, count, {Factor::SleepHours, Factor::Stress, Factor::Hrv}));
    }
    printScore("a ring only", scoreWhy({.hasRing = true}, count, {Factor::SleepHours, Factor::Hrv}));
    printScore("a lesser factor", scoreWhy({}, count, {Factor::BodyBattery, Factor::RestingPulse}));
    printScore("training fatigue", scoreWhy({}, count, {Factor::Form}));
}

} // namespace
} // namespace debrief::test
