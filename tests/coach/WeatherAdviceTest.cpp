#include "analysis/performance/RaceSplits.h"
#include "coach/planning/TrainingPlan.h"
#include "coach/review/Cards.h"
#include "coach/wording/PlanWords.h"
#include "coach/wording/PredictionWords.h"
#include "coach/wording/SplitWords.h"
#include "support/WeatherRunner.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

class WeatherAdvice : public testing::Test {
protected:
    void SetUp() override { makeThePast(12); }

    void makeThePast(double celsius)
    {
        for (Workout& workout : runner.workouts) {
            putInWeather(workout, calmAirAt(celsius));
        }
    }

    /// Fetched at noon, with five days in it. `afternoonC` holds from noon to four, where it is the higher.
    [[nodiscard]] Logbook withForecast(double celsius, double afternoonC = 0, int fetchedDaysAgo = 0) const
    {
        Logbook logbook = runner.logbook();
        const std::int64_t firstUnixS = utcMidnightOf(runner.day(fetchedDaysAgo + 1));
        for (int hour = 12; hour < 6 * 24; ++hour) {
            const bool isAfternoon = hour % 24 >= 12 && hour % 24 <= 16;
            logbook.forecast.push_back(
                {firstUnixS + hour * utcHourS, calmAirAt(isAfternoon ? std::max(afternoonC, celsius) : celsius)});
        }
        return logbook;
    }

    [[nodiscard]] AdviceCard adviceOn(QDate day, const Logbook& logbook) const
    {
        return writeToday(logbook, day, runner.today).advice;
    }

    TrainingLog runner = TrainingLog::ofRegularRunner();
    QDate easyDay = runner.today;
    QDate tempoDay = runner.day(-2);
    Display metric{Units::Metric};
};

} // namespace

TEST_F(WeatherAdvice, HeatEasesThePacesAlikeOnTheCardAndInThePlan)
{
    const Logbook hot = withForecast(30);
    for (const QDate day : {easyDay, tempoDay}) {
        const AdviceCard cool = adviceOn(day, runner.logbook());
        const AdviceCard eased = adviceOn(day, hot);
        EXPECT_EQ(eased.type, cool.type);
        EXPECT_NEAR(eased.paceSPerKm.value().low / cool.paceSPerKm.value().low, 1.044, 0.015);
        EXPECT_THAT(eased.lead.toStdString(), testing::HasSubstr("Paces are eased by 4% for a start at 07:00"));
    }
    const TrainingPlan plan = makePlan(hot, easyDay);
    const TrainingPlan coolPlan = makePlan(runner.logbook(), easyDay);
    EXPECT_EQ(plan.days.front().sessions(), adviceOn(easyDay, hot).sessions);
    EXPECT_LT(plan.on(tempoDay)->outlook.prescription.output.value().high,
              coolPlan.on(tempoDay)->outlook.prescription.output.value().high);
    EXPECT_THAT(writeDayNote(*plan.on(tempoDay), metric).toStdString(), testing::HasSubstr("eased by 4%"));
    EXPECT_FALSE(plan.on(runner.day(-4))->outlook.forecast);
}

TEST_F(WeatherAdvice, AMildAStaleOrAFamiliarForecastChangesNoEasyPace)
{
    const auto expectNoChange = [&](const Logbook& logbook) {
        EXPECT_EQ(adviceOn(easyDay, logbook).sessions, adviceOn(easyDay, runner.logbook()).sessions);
        EXPECT_EQ(adviceOn(easyDay, logbook).lead, adviceOn(easyDay, runner.logbook()).lead);
    };
    expectNoChange(withForecast(17));
    expectNoChange(withForecast(36, 0, 4));
    makeThePast(28);
    expectNoChange(withForecast(28));
    expectNoChange(withForecast(5));
}

TEST_F(WeatherAdvice, DangerousHeatComesFirstWithItsHours)
{
    const auto leadAt = [&](double celsius, double afternoonC) {
        return adviceOn(easyDay, withForecast(celsius, afternoonC)).lead.toStdString();
    };
    using testing::HasSubstr;
    EXPECT_THAT(leadAt(15, 35), testing::StartsWith("Dangerous heat is forecast from 12:00 to 17:00: keep out"));
    EXPECT_THAT(leadAt(32, 35), HasSubstr("nothing hard or long"));
    EXPECT_THAT(leadAt(36, 36), testing::AllOf(HasSubstr("do not train outdoors"), HasSubstr("indoors is best")));
}

TEST_F(WeatherAdvice, ARacesSplitsAllowForTheForecastOnceItReachesTheDay)
{
    const auto splitsIn = [&](int days) {
        const Race race{.day = runner.day(-days), .distanceM = 10'000, .goalS = 3000};
        return splitRace(withForecast(30), runner.today, race, 1000).value();
    };
    const RaceSplits soon = splitsIn(3);
    EXPECT_NEAR(soon.timeS, 3000 * (1 + 0.0035 * heatExcessC(calmAirAt(30))), 3);
    EXPECT_NEAR(soon.splits.back().elapsedS, soon.timeS, 1e-6);
    EXPECT_THAT(SplitWords(soon, metric).advice().toStdString(), testing::HasSubstr("the same effort gives 50:00"));
    EXPECT_EQ(splitsIn(4).timeS, 3000);
}

TEST_F(WeatherAdvice, AHotRacePredictsAFasterOneOnACoolDay)
{
    runner.clearSince(0);
    runner.add({.minutes = 45, .paceSPerKm = 270, .bpm = 172, .edits = {WorkoutKind::Race}});
    const auto predictedAfter = [&](double celsius) {
        putInWeather(runner.workouts.back(), calmAirAt(celsius));
        return predictRace(runner.logbook(), runner.today, 10'000).value();
    };
    const RacePrediction hot = predictedAfter(30);
    EXPECT_NEAR(predictedAfter(12).timeS / hot.timeS, 1.044, 0.005);
    EXPECT_THAT(PredictionWords(metric).basis(hot).toStdString(), testing::HasSubstr("cost an estimated 4%"));
}

TEST_F(WeatherAdvice, TheCardsTellWhatTheHeatCostARunAndARace)
{
    const auto cardsOf = [&](const Effort& effort) {
        runner.clearSince(0);
        putInWeather(runner.add(effort), calmAirAt(30));
        const Logbook logbook = runner.logbook();
        return writeCards(reviewWorkout(logbook, runner.lastId).value(), Units::Metric, runner.today);
    };
    const CoachCards easy = cardsOf({.paceSPerKm = 345});
    EXPECT_THAT(easy.headline.toStdString(), testing::HasSubstr("normal in such heat"));
    EXPECT_THAT(easy.performance.insight.toStdString(), testing::HasSubstr("is worth about 5:31"));
    const CoachCards race = cardsOf({.minutes = 46, .paceSPerKm = 276, .bpm = 172, .edits = {WorkoutKind::Race}});
    EXPECT_THAT(race.performance.insight.toStdString(), testing::HasSubstr("cost an estimated 1"));
}

} // namespace debrief::test
