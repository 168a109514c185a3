#include "assistant/Ask.h"
#include "assistant/Athlete.h"
#include "services/athlete/OpenLogbook.h"
#include "services/athlete/Settings.h"
#include "services/llm/ModelSetup.h"
#include "support/Patterns.h"
#include "support/Text.h"
#include "support/Tokens.h"
#include "tools/ContextJson.h"

namespace debrief::test {

using PlanForModels = Athlete;

TEST_F(PlanForModels, IsWithheldWhereUnsharedNightsChangeIt)
{
    log.sleepAsUsual();
    storeNights();
    ASSERT_TRUE(callOverMcp("get_plan").at("structuredContent").contains("days"));
    for (int daysAgo = 0; daysAgo < 6; ++daysAgo) {
        log.sleep(daysAgo, {4.4, 24, 63});
    }
    storeNights();
    const Json told = callOverMcp("get_plan").at("structuredContent");
    EXPECT_TRUE(told.size() == 1 && told.contains("withheld")) << told;
    set("share_oura_api_data_with_ai", "true");
    EXPECT_TRUE(callOverMcp("get_plan").at("structuredContent").contains("days"));
}

TEST_F(PlanForModels, AskQuotesAStepsPace)
{
    const Json day{{"from", log.today.addDays(2)}, {"to", log.today.addDays(2)}};
    server.script({modelCalls("get_plan", QString::fromStdString(day.dump())), modelAnswers("Done.")});
    ASSERT_TRUE(askModel(*database, *modelEndpoint(*database), "Tuesday?", {}, log.today, {}));
    const std::string results = messagesIn(server.requests().back()).last().toStdString();
    const auto step = QRegularExpression(R"re("pace_range":[^}]*"ref":"(\w+)")re").match(results.c_str());
    ASSERT_TRUE(step.hasMatch()) << results;

    server.script({modelCalls("get_plan", QString::fromStdString(day.dump())),
                   modelAnswers(QStringLiteral("No faster than {%1.pace_range.0}.").arg(step.captured(1)))});
    const Exchange told = askModel(*database, *modelEndpoint(*database), "Tuesday?", {}, log.today, {}).value();
    EXPECT_THAT(asRead(told.answer()), MatchesPattern("No faster than [3-6]:[0-9][0-9] /km."));
}

TEST_F(PlanForModels, TheContextNamesRacePainAndSessionWithinItsTokens)
{
    log.sleepAsUsual(70, Origin::Garmin);
    storeNights();
    ASSERT_TRUE(saveRace(*database, {log.today.addDays(40), 10'000, "Secret Lake 10K"}));
    ASSERT_TRUE(saveCheckIn(*database, log.today, {.pain = 4, .painPlace = "left calf"}));
    TrainingWeek week;
    week.front() = week.back() = WorkoutType{};
    ASSERT_TRUE(saveTrainingWeek(*database, week));
    const Json context = callOverMcp("get_coach_context").at("structuredContent");
    EXPECT_EQ(context.at("schedule").at("race").at("days_to_go"), 39);
    EXPECT_EQ(context.at("pain").at("level"), 4);
    EXPECT_TRUE(context.at("prescription_context").contains("session"));
    EXPECT_THAT(context.dump(), testing::Not(testing::AnyOf(testing::HasSubstr("Secret"), testing::HasSubstr("calf"))));
    EXPECT_LE(estimatedTokens(context), 2000);
}

TEST(ContextPackage, ABusyFortnightLosesItsOldestWorkoutsFirst)
{
    TrainingLog log = TrainingLog::withThresholds();
    for (int daysAgo = 30; daysAgo >= 0; --daysAgo) {
        for (const int hour : {6, 12, 18}) {
            log.add({.daysAgo = daysAgo, .start = QTime(hour, 0)});
        }
    }
    log.sleepAsUsual();
    const CoachContext found = reviewWorkout(log.logbook(), log.lastId).value();
    const Json context = describeContext(found, {}).json();
    EXPECT_LE(bytesOf(context).size(), 5500);
    EXPECT_EQ(context.at("recent_all").size() + context.at("recent_all_left_out").get<std::size_t>(),
              found.recent.size());
    EXPECT_EQ(context.at("recent_all").back().at("date"), "2026-06-28");
}

TEST_F(PlanForModels, ARewordingLeavesTheStepsAlone)
{
    TrainingWeek week;
    week.at(0) = week.at(2) = week.at(5) = week.at(6) = WorkoutType{};
    week.at(3) = {Sport::Running, WorkoutKind::Intervals};
    const QDate wednesday = log.day(4);
    lastRun = openLogbook(*database, OriginSet::all())->outingsIn({wednesday, wednesday}).front().mainId;
    ASSERT_TRUE(saveTrainingWeek(*database, week));
    const CardBrief asked = brief();
    ASSERT_FALSE(asked.cards.tomorrow.steps.isEmpty());
    EXPECT_THAT(asked.package.toStdString(), testing::HasSubstr(asRead(asked.cards.tomorrow.steps.last())));
    const check::Draft& draft = std::ranges::find(asked.passages, "tomorrow", &Passage::key)->draft;
    EXPECT_TRUE(check::checkCard(draft.text, draft).empty());
    for (const char* added : {" Skip the warm-up.", " Cut a few reps.", " Run them uphill."}) {
        EXPECT_FALSE(check::checkCard(draft.text + added, draft).empty()) << added;
    }
    const WordedCards worded = word();
    EXPECT_TRUE(worded.byModel.contains(check::CardKind::Tomorrow));
    EXPECT_EQ(worded.cards.tomorrow.steps, asked.cards.tomorrow.steps);
}

} // namespace debrief::test
