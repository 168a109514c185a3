#include "tools/WhyTools.h"

#include "support/Patterns.h"
#include "support/SimulatedRunner.h"
#include "support/TrainingLog.h"
#include "tools/PredictionTool.h"
#include "tools/SplitsTool.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class WhyTools : public testing::Test {
protected:
    Result<JsonObject> attempt(const Tool& tool, const char* arguments)
    {
        return Arguments::check(tool.parameters, Json::parse(arguments)).and_then([&](const Arguments& checked) {
            return tool.run({*database, OriginSet::all(), logbook, lastSimulatedDay(), checked});
        });
    }

    Json ask(const Tool& tool, const char* arguments = "{}") { return attempt(tool, arguments).value().json(); }

    QTemporaryDir folder;
    std::unique_ptr<Database> database = Database::open(folder.filePath("log.sqlite")).value();
    Logbook logbook = simulateRunner(1, why::Factor::SleepHours, {.days = 130, .effectPercent = 2}).logbook();
};

TEST_F(WhyTools, MultivariateGivesPartsThatAddUp)
{
    const Json answer = ask(performanceWhyTool(), R"({"performance_metric": "avg_pace", "date": "2026-06-24"})");
    const Json& sleep = answer.at("contributing_factors").at(0);
    EXPECT_EQ(sleep.at("factor"), "sleep_duration_hours");
    EXPECT_LT(sleep.at("deviation"), -1);
    EXPECT_LT(sleep.at("correlation"), -0.4);
    EXPECT_GT(sleep.at("interval_percent").at(0), 0);
    EXPECT_EQ(answer.at("data").at("workouts"), logbook.outings.size() - 1);

    double sum =
        answer.at("total_estimated_impact_percent").get<double>() + answer.at("unexplained_percent").get<double>();
    for (const Json& condition : answer.at("conditions")) {
        sum += condition.at("estimated_impact_percent").get<double>();
    }
    EXPECT_NEAR(sum, answer.at("change_percent").get<double>(), 0.05);
}

TEST_F(WhyTools, CorrelationsSayWhetherTheySurvive)
{
    const Json one = ask(performanceWhyTool(),
                         R"({"analysis_type": "single_factor", "wellness_metric": "stress_level", "period": "3M"})");
    EXPECT_EQ(one.at("scatter_data").size(), one.at("data_points"));
    EXPECT_EQ(one.at("survives_adjustment"), false);
    EXPECT_TRUE(one.contains("p_value"));

    const Json top = ask(performanceWhyTool(), R"({"analysis_type": "top_correlations"})").at("correlations");
    EXPECT_EQ(std::ranges::count_if(top, [](const Json& link) { return link.at("survives_adjustment") == true; }), 1);
}

TEST_F(WhyTools, RefuseWhatTheyCannotAnswer)
{
    const auto refusal = [&](const Tool& tool, const char* arguments) {
        const auto result = attempt(tool, arguments);
        return result ? std::string() : result.error().message.toStdString();
    };
    EXPECT_THAT(refusal(performanceWhyTool(), R"({"date": "2020-01-01"})"), HasSubstr("no workout on 2020-01-01"));
    EXPECT_THAT(refusal(performanceWhyTool(), R"({"analysis_type": "single_factor"})"), HasSubstr("wellness_metric"));
    EXPECT_THAT(refusal(performanceWhyTool(), R"({"sport": "swimming"})"), HasSubstr("in the sport swimming"));
    EXPECT_THAT(refusal(performanceWhyTool(), R"({"activity_id": -1})"), Not(HasSubstr("e+")));
    EXPECT_THAT(refusal(planRaceTool(), R"({"distance_km": 10})"), HasSubstr("give date and distance_km"));
    EXPECT_THAT(refusal(predictPaceTool(), R"({"sleep_duration_hours": 480})"), HasSubstr("to 24"));
}

TEST_F(WhyTools, ExplainTheNewestWorkoutOfTheSportAskedAbout)
{
    TrainingLog log;
    const WorkoutId ride = log.add({.daysAgo = 2, .powerW = 180, .sport = Sport::Cycling}).id;
    log.add({.daysAgo = 1});
    logbook = log.logbook();
    EXPECT_EQ(ask(performanceWhyTool(), R"({"sport": "cycling"})").at("activity_id"), ride);
    EXPECT_EQ(ask(performanceWhyTool(), R"({"performance_metric": "power"})").at("activity_id"), ride);
}

TEST_F(WhyTools, PredictNoPaceForAHeartRateFarFromAnyRun)
{
    const Json answer = ask(predictPaceTool(), R"({"avg_hr": 80})");
    EXPECT_FALSE(answer.contains("predicted_pace"));
    EXPECT_THAT(answer.at("insight").dump(), HasSubstr("No prediction for that heart rate"));
}

TEST_F(WhyTools, EveryAnswerAboutARaceGivesTheSameTime)
{
    const Json timeS = ask(predictRaceTool(), R"({"distance_km": 10})").at("time_s");
    EXPECT_EQ(ask(predictPaceTool(), R"({"distance_km": 10, "effort": "race"})").at("duration_s"), timeS);
    EXPECT_EQ(ask(planRaceTool(), R"({"date": "2026-07-04", "distance_km": 10})").at("predicted_time_s"), timeS);
    EXPECT_NEAR(ask(raceSplitsTool(), R"({"distance_km": 10})").at("time_s").get<double>(), timeS.get<double>(), 3);
    for (int bpm = 130; bpm <= 200; bpm += 10) {
        const Json run = ask(predictPaceTool(), Json{{"distance_km", 10}, {"avg_hr", bpm}}.dump().c_str());
        EXPECT_EQ(run.at("race_time_s"), timeS);
        EXPECT_GE(run.value("duration_s", timeS), timeS) << bpm;
    }
    EXPECT_FALSE(ask(predictPaceTool(), R"({"distance_km": 100, "effort": "race"})").contains("predicted_pace"));
}

TEST_F(WhyTools, APeriodNeverEndsBeforeItBegins)
{
    EXPECT_EQ(ask(insightsTool(), R"({"from": "2030-01-01"})").at("to"), "2030-01-01");
}

TEST_F(WhyTools, ScenariosAndWhatQuestionsAnswer)
{
    EXPECT_EQ(ask(checkFatigueTool()).at("gauges").size(), 8);
    EXPECT_EQ(ask(planRaceTool(), R"({"date": "2026-07-04", "distance_km": 10})").at("days").size(), 10);
    EXPECT_EQ(ask(planRaceTool(), R"({"date": "2026-06-01", "distance_km": 5})").at("planned_on"), "2026-05-25");

    const Json guess = ask(predictPaceTool(), R"({"sleep_duration_hours": 8, "temperature_c": 25, "distance_km": 10})");
    EXPECT_LT(guess.at("interval").at(0), guess.at("predicted_pace"));
    EXPECT_LT(guess.at("contributing_factors").at(0).at("estimated_impact_percent"), 0);

    EXPECT_GE(ask(performanceTrendsTool()).at("weeks").size(), 13);
    EXPECT_EQ(ask(similarWorkoutsTool()).at("similar").size(), 5);
    EXPECT_EQ(ask(insightsTool()).at("records").back().at("title"), "Longest run");
}

TEST_F(WhyTools, ShortOrEmptyLogsGiveSentencesAndNoBrokenNumbers)
{
    const std::vector<std::pair<Tool, const char*>> questions{
        {performanceWhyTool(), R"({"analysis_type": "top_correlations"})"},
        {performanceWhyTool(), R"({"analysis_type": "single_factor", "wellness_metric": "hrv_ms"})"},
        {checkFatigueTool(), "{}"},
        {planRaceTool(), R"({"date": "2026-06-30", "distance_km": 42.195})"},
        {predictPaceTool(), R"({"distance_km": 350, "avg_hr": 220, "ascent_m": 15000})"},
        {performanceTrendsTool(), R"({"metric": "power"})"},
        {insightsTool(), "{}"}};
    for (const int days : {0, 2, 12, 26}) {
        logbook = days == 0 ? Logbook() : simulateRunner(days, std::nullopt, {.days = days}).logbook();
        for (const auto& [tool, arguments] : questions) {
            EXPECT_THAT(ask(tool, arguments).dump(), Not(ContainsPattern("null|[^a-z](nan|inf)[^a-z]|%[1-9n]")))
                << tool.name << " after " << days << " days";
        }
    }
}

} // namespace
} // namespace debrief::test
