#include "analysis/statistics/Statistics.h"
#include "analysis/why/Links.h"
#include "analysis/why/Prediction.h"
#include "support/SimulatedRunner.h"

#include <gmock/gmock.h>

#include <random>

namespace debrief::test {
namespace {

using why::Condition;
using why::Evidence;
using why::Factor;
using why::Metric;

constexpr World clearWorld{.days = 130, .effectPercent = 2, .noisePercent = 1.2};

why::Explanation explainLast(const Logbook& logbook, Metric metric = Metric::Pace)
{
    return why::explain(logbook, logbook.outings.back(), metric);
}

std::optional<why::Part> partFor(const std::vector<why::Part>& parts, why::Cause cause)
{
    const auto found = std::ranges::find(parts, cause, &why::Part::cause);
    return found == parts.end() ? std::nullopt : std::optional(*found);
}

/// Strips values at random, as real logs lack them.
void damage(SimulatedRunner& runner, std::mt19937& random)
{
    const double share = std::uniform_real_distribution(0.0, 0.5)(random);
    for (Workout& workout : runner.workouts) {
        ActivitySummary& summary = workout.recording.summary;
        for (auto* value : {&summary.ascentM, &summary.avgHeartRateBpm, &summary.avgTemperatureC}) {
            *value = std::bernoulli_distribution(share)(random) ? std::nullopt : *value;
        }
    }
}

TEST(Waterfall, BriefRunsThatScatterWidenOnlyTheirOwnSpread)
{
    const auto spreadOfARunOf = [](double minutes) {
        TrainingLog log;
        for (int daysAgo = 120; daysAgo > 0; --daysAgo) {
            const bool isBrief = daysAgo % 2 == 0;
            const double scatter = std::sin(daysAgo * daysAgo) * (isBrief ? 0.1 : 0.02);
            log.add({.daysAgo = daysAgo,
                     .minutes = isBrief ? 15.0 : 45.0,
                     .paceSPerKm = 330 * (1 + scatter),
                     .edits = {.kind = WorkoutKind::Easy}});
        }
        log.add({.minutes = minutes});
        return explainLast(log.logbook()).spreadPercent.value();
    };
    EXPECT_LT(spreadOfARunOf(45), 5);
    EXPECT_GT(spreadOfARunOf(15), 10);
}

TEST(Waterfall, ItsPartsAlwaysAddUpToTheChange)
{
    int explained = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        const World world{.days = std::uniform_int_distribution(8, 110)(random),
                          .effectPercent = 3,
                          .unwornNights = 0.2,
                          .oddRuns = 0.1,
                          .isMixed = seed % 2 == 0};
        SimulatedRunner runner = simulateRunner(seed, Factor::SleepHours, world);
        damage(runner, random);
        const why::Explanation found = explainLast(runner.logbook(), allOf<Metric>().at(seed % 5));
        if (!found.changePercent) {
            continue;
        }
        double sum = *found.unexplainedPercent;
        for (const why::Part& part : found.parts) {
            sum += part.percent;
            EXPECT_TRUE(!part.interval || part.interval->contains(part.percent)) << seed;
        }
        const double change =
            why::isInPoints(found.metric) ? *found.actual - *found.usual : 100 * (*found.actual / *found.usual - 1);
        EXPECT_NEAR(sum, change, 1e-6) << seed;
        EXPECT_NEAR(*found.changePercent, change, 1e-6) << seed;
        explained += found.parts.empty() ? 0 : 1;
    }
    EXPECT_GE(explained, 20);
}

TEST(Explanation, SizesHillsAndSleepAndCreditsOneStoryOnce)
{
    SimulatedRunner runner = simulateRunner(1, Factor::SleepHours, clearWorld);
    const why::Explanation found = explainLast(runner.logbook());

    const auto hills = partFor(found.parts, Condition::Hills);
    EXPECT_NEAR(hills->percent / (*hills->value - *hills->usual), 0.17, 0.06);
    EXPECT_NEAR(partFor(found.parts, Factor::SleepHours)->percent, runner.trueImpactPercent, 0.8);
    EXPECT_EQ(found.trials.at(Factor::SleepScore).evidence, Evidence::CreditedElsewhere);
    EXPECT_FALSE(partFor(found.parts, Factor::BodyBattery));
}

TEST(Explanation, UsesNothingFromAfterTheStart)
{
    SimulatedRunner runner = simulateRunner(2, Factor::Stress, clearWorld);
    const Logbook before = runner.logbook();
    const why::Explanation expected = explainLast(before);
    ASSERT_TRUE(partFor(expected.parts, Factor::Stress));

    runner.wellness.back().set(WellnessField::StressLevel, 99);
    runner.wellness.back().set(WellnessField::BodyBatteryDrained, 99);
    Workout later = runner.workouts.back();
    later.id += 1;
    later.recording.summary.startUnixS += 36'000;
    runner.workouts.push_back(later);
    const Logbook after = runner.logbook();
    const why::Explanation found = why::explain(after, after.outings.at(before.outings.size() - 1), Metric::Pace);

    EXPECT_DOUBLE_EQ(*found.unexplainedPercent, *expected.unexplainedPercent);
    EXPECT_EQ(found.factors.at(Factor::Stress), expected.factors.at(Factor::Stress));
}

TEST(Explanation, NeverMixesTwoDevicesInOneFactor)
{
    SimulatedRunner runner = simulateRunner(3, Factor::Hrv, clearWorld);
    for (const WellnessDay& day : std::vector(runner.wellness)) {
        WellnessDay ring{.day = day.day, .origin = Origin::OuraApi};
        ring.set(WellnessField::SleepHours, day[WellnessField::SleepHours]);
        ring.set(WellnessField::HrvMs, 2 * *day[WellnessField::HrvMs]);
        if (day.day.daysTo(lastSimulatedDay()) < 90) {
            runner.wellness.push_back(ring);
        }
    }
    const Logbook logbook = runner.logbook();
    const why::FactorReader reader(logbook, daysEnding(lastSimulatedDay(), 365));
    EXPECT_EQ(reader.sourceOf(Factor::Hrv), NightSource::Oura);
    EXPECT_EQ(reader.sourceOf(Factor::Stress), NightSource::Garmin);
    EXPECT_FALSE(reader.valueOn(Factor::Hrv, lastSimulatedDay().addDays(-100)));
    EXPECT_GT(partFor(explainLast(logbook).parts, Factor::Hrv)->usual, 90);
}

TEST(Explanation, NamesHeatOnlyWhereItPredictsAndPrefersTheTypedTemperature)
{
    SimulatedRunner runner = simulateRunner(4, std::nullopt, {.days = 300, .noisePercent = 1});
    runner.workouts.back().edits.temperatureC = 33;
    const auto heat = partFor(explainLast(runner.logbook()).parts, Condition::Heat);
    EXPECT_EQ(heat->value, 33);
    EXPECT_GT(heat->interval->low, 0);

    for (Workout& workout : runner.workouts) {
        workout.recording.summary.avgTemperatureC = 26 + workout.id * 5 % 6;
    }
    EXPECT_FALSE(partFor(explainLast(runner.logbook()).parts, Condition::Heat));
}

TEST(Explanation, AFarOffRunIsCalledUnusualAndLeftOutOfTheUsual)
{
    SimulatedRunner runner = simulateRunner(5, std::nullopt, clearWorld);
    const why::Explanation plain = explainLast(runner.logbook());
    EXPECT_FALSE(plain.isRestUnusual());

    *runner.workouts.back().recording.summary.distanceM *= 0.85;
    *runner.workouts.at(runner.workouts.size() - 4).recording.summary.distanceM *= 0.6;
    const why::Explanation found = explainLast(runner.logbook());
    EXPECT_TRUE(found.isRestUnusual());
    EXPECT_EQ(found.basis.usualCount, plain.basis.usualCount - 1);
}

TEST(Explanation, ExplainsARidesPower)
{
    SimulatedRunner runner = simulateRunner(6, Factor::SleepHours, clearWorld);
    for (Workout& workout : runner.workouts) {
        ActivitySummary& summary = workout.recording.summary;
        summary.sport = Sport::Cycling;
        summary.avgPowerW = 60 * *summary.distanceM / summary.timerS;
    }
    const Logbook logbook = runner.logbook();
    ASSERT_EQ(why::mainMetricOf(logbook, logbook.outings.back()), Metric::Power);
    EXPECT_NEAR(partFor(explainLast(logbook, Metric::Power).parts, Factor::SleepHours)->percent,
                -runner.trueImpactPercent, 0.9);
}

TEST(Links, ARawCorrelationThroughFitnessDoesNotSurvive)
{
    SimulatedRunner runner = simulateRunner(7, std::nullopt, {.days = 200, .fitnessDriftPercent = 0});
    for (Workout& workout : runner.workouts) {
        *workout.recording.summary.distanceM *= 1 + 0.0012 * static_cast<double>(workout.id);
    }
    for (WellnessDay& day : runner.wellness) {
        day.set(WellnessField::HrvMs, *day[WellnessField::HrvMs] + 50 - 0.25 * day.day.daysTo(lastSimulatedDay()));
    }
    const auto top = why::topCorrelations(
        why::findLinks(runner.logbook(), Sport::Running, Metric::Pace, daysEnding(lastSimulatedDay(), 200)));
    const auto hrv = std::ranges::find(top, Factor::Hrv, &why::Link::factor);
    ASSERT_NE(hrv, top.end());
    EXPECT_LT(hrv->correlation->r, -0.4);
    EXPECT_EQ(hrv->trial.evidence, Evidence::WithinChance);
}

TEST(Prediction, FollowsWhatHoldsAndSaysWhatItLeftOut)
{
    const Logbook logbook = simulateRunner(8, Factor::SleepHours, clearWorld).logbook();
    const auto after = [&](double hours) {
        return why::predictPace(logbook, {.day = lastSimulatedDay().addDays(1),
                                          .factors = {{Factor::SleepHours, hours}, {Factor::Stress, 60}}});
    };
    const why::Prediction rested = after(8);
    std::vector<double> nights;
    nights.reserve(logbook.wellness.size());
    for (const WellnessDay& day : logbook.wellness) {
        nights.push_back(*day[WellnessField::SleepHours]);
    }
    const double percentPerHour = clearWorld.effectPercent / *standardDeviation(nights);
    EXPECT_NEAR(100 * std::log(*after(7).paceSPerKm / *rested.paceSPerKm), percentPerHour, 0.6);
    EXPECT_TRUE(rested.paceRange.contains(*rested.paceSPerKm));
    EXPECT_THAT(rested.ignored, testing::ElementsAre(why::Cause(Factor::Stress)));
    EXPECT_TRUE(rested.untried.empty());
    EXPECT_THAT(after(14).untried, testing::ElementsAre(why::Cause(Factor::SleepHours)));
}

} // namespace
} // namespace debrief::test
