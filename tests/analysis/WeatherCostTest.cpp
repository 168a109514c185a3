#include "analysis/performance/Comparison.h"
#include "analysis/performance/Trends.h"
#include "analysis/why/Explanation.h"
#include "support/WeatherRunner.h"

#include <gmock/gmock.h>

namespace debrief::test {

TEST(WeatherCosts, FollowThePublishedFormulae)
{
    EXPECT_NEAR(wetBulbGlobeC({25, std::nullopt, 60, 2, 600}), 23.75, 0.01);
    EXPECT_NEAR(wetBulbGlobeC({25, 16.7, std::nullopt, 2, 600}), 23.75, 0.01);
    const WeatherTolerance anyone(std::span<const Entry>{});
    EXPECT_NEAR(anyone.costOf(Weather{25, std::nullopt, 60, 2, 600}).heatShare, 0.0035 * 8.75, 1e-4);
    EXPECT_EQ(anyone.costOf(calmAirAt(-10)).factor(), 1);
    EXPECT_NEAR(anyone.costOf(Weather{.temperatureC = 10, .windMps = 10}).windShare, 0.021, 1e-9);
}

TEST(WeatherCosts, AnAthletesOwnRunsReviseTheCostOfHeatAsTheyAddUp)
{
    constexpr unsigned runners = 20;
    const auto meanError = [](double truth, int days) {
        double sum = 0;
        for (unsigned seed = 0; seed < runners; ++seed) {
            sum +=
                std::abs(WeatherTolerance(runnerWhoLoses(truth, seed, days).logbook().entries).percentPerC() - truth);
        }
        return sum / runners;
    };
    EXPECT_NEAR(meanError(0.8, 16), 0.45, 1e-9);
    EXPECT_LT(meanError(0.8, 300), 0.2);
    EXPECT_LT(meanError(0.35, 300), 0.1);
    EXPECT_LT(meanError(0.1, 300), 0.12);
}

TEST(WeatherCosts, ATypedTemperatureGoesBeforeTheWeatherAndThatBeforeTheWatch)
{
    TrainingLog log;
    Workout& run = log.add({});
    run.recording.summary.avgTemperatureC = 29;
    EXPECT_EQ(log.logbook().outings.back().temperatureC, 29);
    putInWeather(run, calmAirAt(20));
    EXPECT_EQ(log.logbook().outings.back().temperatureC, 20);
    run.edits.temperatureC = 33;
    const Outing outing = log.logbook().outings.back();
    EXPECT_EQ(outing.temperatureC, 33);
    EXPECT_GT(heatExcessC(outing.weather.value()), 10);
    EXPECT_LT(heatExcessC(*outing.weather), heatExcessC(calmAirAt(33))); // The air is no wetter for it.
}

TEST(WeatherCosts, AHotOrWindyRunIsComparedAsInTheUsualWeather)
{
    for (const Weather& weather : {calmAirAt(30), Weather{.temperatureC = 12, .windMps = 14}}) {
        TrainingLog log = runnerOfCoolDays();
        putInWeather(log.add({.paceSPerKm = 345}), weather);
        const Logbook logbook = log.logbook();
        const Comparison comparison = compareWithSimilar(logbook, logbook.outings.size() - 1);
        EXPECT_EQ(comparison.trend(), PerformanceTrend::Slower);
        EXPECT_EQ(comparison.weather.value().direction, Direction::Stable);
        EXPECT_EQ(comparison.weather->isMostlyWind, weather.windMps > 10);
        EXPECT_NEAR(1000 / comparison.weather->output, 330, 2);
    }
}

TEST(WeatherCosts, WeatherOfOverAYearAgoLeavesNoTraceInAThreshold)
{
    const Logbook logbook = runnerWhoLoses(0.7, 1, 800).logbook();
    for (const Entry& entry : logbook.entries) {
        const Threshold followed = *entry.thresholds[ThresholdKind::RunPace];
        const Threshold afresh = *logbook.thresholdsOn(entry.day)[ThresholdKind::RunPace];
        ASSERT_EQ(std::pair(followed.value, followed.basis.day), std::pair(afresh.value, afresh.basis.day));
    }
}

TEST(WeatherCosts, ASummerIsNoLossOfFitness)
{
    TrainingLog log;
    for (int daysAgo = 120; daysAgo >= 0; daysAgo -= 2) {
        const Weather air = calmAirAt(std::min(40 - daysAgo / 4.0, 31.0));
        putInWeather(log.add({.daysAgo = daysAgo, .paceSPerKm = 330 * (1 + 0.0035 * heatExcessC(air))}), air);
    }
    const auto fitnessIn = [&](const Logbook& logbook) {
        const auto points = efficiencyHistory(logbook, Sport::Running, daysEnding(log.today, 121)).points;
        return std::pair(100 * (points.back().sixWeekMedian / points.front().sixWeekMedian - 1),
                         logbook.thresholdsOn(log.today)[ThresholdKind::RunPace]->value -
                             logbook.thresholdsOn(log.day(100))[ThresholdKind::RunPace]->value);
    };
    const auto [change, slowerS] = fitnessIn(log.logbook());
    EXPECT_NEAR(change, 0, 1);
    EXPECT_NEAR(slowerS, 0, 1);
    for (Workout& workout : log.workouts) {
        workout.weather.reset();
    }
    EXPECT_LT(fitnessIn(log.logbook()).first, -3);
}

TEST(WeatherCosts, WhyNamesTheFirstHotDayFromThePublishedCostAndLaterFromTheAthletesOwn)
{
    const auto percentPerC = [](TrainingLog log) {
        const auto partAt = [&](double celsius) {
            log.clearSince(0);
            putInWeather(log.add({.paceSPerKm = 345}), calmAirAt(celsius));
            const Logbook logbook = log.logbook();
            const why::Explanation found = why::explain(logbook, logbook.outings.back(), why::Metric::Pace, 365);
            const auto part = std::ranges::find(found.parts, why::Cause(why::Condition::Heat), &why::Part::cause);
            return part != found.parts.end() && part->isNotable() ? part->percent : 0;
        };
        return (partAt(36) - partAt(31)) / (heatExcessC(calmAirAt(36)) - heatExcessC(calmAirAt(31)));
    };
    TrainingLog cool = runnerWhoLoses(0, 1);
    for (Workout& workout : cool.workouts) {
        workout.weather = calmAirAt(12);
    }
    EXPECT_GT(percentPerC(runnerWhoLoses(0.9, 1)), 0.55);
    EXPECT_NEAR(percentPerC(cool), 0.35, 0.02);
}

} // namespace debrief::test
