#include "assistant/Ask.h"
#include "assistant/Athlete.h"
#include "domain/Utc.h"
#include "formats/FileSaver.h"
#include "services/athlete/OpenLogbook.h"
#include "services/athlete/Settings.h"
#include "services/import/Import.h"
#include "services/llm/ModelSetup.h"
#include "services/plan/KeepAdvice.h"
#include "store/IntervalsLog.h"
#include "store/Workouts.h"
#include "support/ServiceExports.h"
#include "tools/Registry.h"

#include <QRegularExpression>

namespace debrief::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// With a value for each argument that the tool cannot do without.
Json neededArguments(const Tool& tool, QDate day, WorkoutId id)
{
    Json arguments = Json::object();
    for (const Parameter& parameter : tool.parameters) {
        if (!parameter.isRequired) {
            continue;
        }
        Json& value = arguments[parameter.name];
        if (parameter.type == ParameterType::Date) {
            value = day.toString(Qt::ISODate).toStdString();
        } else if (parameter.type == ParameterType::Choice) {
            value = parameter.choices.first().toStdString();
        } else {
            value = std::string_view(parameter.name) == "activity_id"
                        ? static_cast<double>(id)
                        : std::clamp(10.0, parameter.range.low, parameter.range.high);
        }
    }
    return arguments;
}

class Gate : public Athlete {
protected:
    /// All that leaves by the four ways out, for every tool in the registry.
    std::map<std::string, std::string> waysOut()
    {
        std::map<std::string, std::string> sent;
        for (const Tool& tool : allTools()) {
            const Json arguments = neededArguments(tool, log.today, lastRun);
            const Json result = callOverMcp(tool.name, arguments);
            EXPECT_EQ(result.at("isError"), false) << tool.name << result;
            sent[std::string("mcp ") + tool.name] = result.dump();
            server.script({modelCalls(tool.name, QString::fromStdString(arguments.dump())), modelAnswers("Done.")});
            EXPECT_TRUE(askModel(*database, *modelEndpoint(*database), "Well?", {}, log.today, {}));
            sent[std::string("ask ") + tool.name] = server.requests().back().body.toStdString();
        }
        sent["clipboard"] = brief().textToPaste().toStdString();
        EXPECT_FALSE(word().byModel.empty());
        sent["cards"] = server.requests().back().body.toStdString();
        return sent;
    }

    /// Marked by their odd values, and bad enough to change the advice.
    void sleepBadly(double hours, double hrvMs, Origin origin = Origin::OuraApi)
    {
        log.sleepAsUsual();
        for (int daysAgo = 0; daysAgo < 6; ++daysAgo) {
            log.sleep(daysAgo, {hours, hrvMs + daysAgo, 63.37});
        }
        for (WellnessDay& night : log.wellness) {
            night.origin = origin;
        }
        storeNights();
    }
};

} // namespace

TEST_F(Gate, OrdinaryNightsFromOurasApiChangeNotAByteThatLeaves)
{
    const auto without = waysOut();
    log.sleepAsUsual();
    storeNights();
    for (const auto& [way, text] : waysOut()) {
        if (text.find("rest on nights from Oura") == std::string::npos) {
            EXPECT_EQ(text, without.at(way)) << way;
        }
    }
    EXPECT_EQ(callOverMcp("get_today").at("structuredContent").contains("withheld"), false);
}

TEST_F(Gate, BadNightsLeaveNoTraceButTheMissingAdvice)
{
    sleepBadly(4.37, 23.71);
    const auto first = waysOut();
    for (const auto& [way, text] : first) {
        for (const char* mark :
             {"4.37", "23.71", "63.37", "4 h 22", "oura_api", "hrv_declining\\\"", "sleep_debt\\\""}) {
            EXPECT_THAT(text, Not(HasSubstr(mark))) << way;
        }
    }
    // Whatever were derived from the nights would differ with them.
    sleepBadly(5.11, 31.53);
    for (const auto& [way, text] : waysOut()) {
        EXPECT_EQ(text, first.at(way)) << way;
    }
}

TEST_F(Gate, NightsByWayOfIntervalsLeaveOnlyWhileOuraIsKnownNotToBeLinkedThere)
{
    sleepBadly(4.37, 23.71, Origin::Intervals);
    const auto unchecked = waysOut();
    noteOuraAtIntervals(*database, false);
    EXPECT_NE(brief().textToPaste().toStdString(), unchecked.at("clipboard"));
    EXPECT_THAT(callOverMcp("get_recovery").dump(), HasSubstr("intervals"));

    noteOuraAtIntervals(*database, true);
    sleepBadly(5.11, 31.53, Origin::Intervals);
    for (const auto& [way, text] : waysOut()) {
        EXPECT_EQ(text, unchecked.at(way)) << way;
    }
}

TEST_F(Gate, NeverGivesAModelOtherAdviceThanTheAthleteSees)
{
    const Json unaware = callOverMcp("get_today").at("structuredContent");
    sleepBadly(4.37, 23.71);
    ASSERT_NE(callTool("get_today", Json::object(), *database, OriginSet::all(), log.today).value(), unaware);
    const QRegularExpression advice("^(advice|verdict|flags|eyes_on)|duration_label|rationale");
    for (const Tool& tool : allTools()) {
        const Json arguments = neededArguments(tool, log.today, lastRun);
        const Json told = callOverMcp(tool.name, arguments).at("structuredContent");
        const Json seen = callTool(tool.name, arguments, *database, OriginSet::all(), log.today).value();
        for (const auto& part : told.items()) {
            const QString text = QString::fromStdString(part.key() + part.value().dump());
            if (text.contains(advice)) {
                EXPECT_EQ(part.value(), seen.at(part.key())) << tool.name << " must mark its advice";
            }
        }
    }
    const Json cards = callOverMcp("get_coach_cards").at("structuredContent");
    EXPECT_TRUE(cards.contains("withheld") && cards.contains("performance") && !cards.contains("eyes_on"));
    EXPECT_THAT(brief().package.toStdString(), Not(HasSubstr("tomorrow")));
}

TEST_F(Gate, StoredAdviceLeavesOnlyIfTheNightsDidNotChangeIt)
{
    const auto adviseBeforeTheLastRun = [&] {
        ASSERT_TRUE(setDeleted(*database, lastRun, true));
        keepAdvice(*database, openLogbook(*database, OriginSet::all()).value(), log.today);
        ASSERT_TRUE(setDeleted(*database, lastRun, false));
    };
    const auto toldOfThePlan = [&] {
        return std::ranges::count_if(
            waysOut(), [](const auto& way) { return QByteArray::fromStdString(way.second).contains("against_plan"); });
    };
    log.sleepAsUsual();
    storeNights();
    adviseBeforeTheLastRun();
    EXPECT_EQ(toldOfThePlan(), 4) << "The cards and the workout, over MCP and in Ask";

    sleepBadly(4.37, 23.71);
    adviseBeforeTheLastRun();
    ASSERT_FALSE(brief().cards.performance.planned.isEmpty());
    EXPECT_EQ(toldOfThePlan(), 0);
    set("share_oura_api_data_with_ai", "true");
    EXPECT_EQ(toldOfThePlan(), 4);
}

TEST_F(Gate, WordedCardsKeepDebriefsOwnSentencesAboutTheNights)
{
    sleepBadly(4.37, 23.71);
    const CoachCards own = brief().cards;
    const WordedCards worded = word();
    EXPECT_EQ(worded.cards.performance.insight.simplified(), "Coach here. " + own.performance.insight.simplified());
    EXPECT_THAT(worded.cards.performance.insight.toStdString(), HasSubstr("sleep"));
    EXPECT_EQ(worded.cards.tomorrow.rationale, own.tomorrow.rationale);
    EXPECT_EQ(worded.cards.eyesOn.at(0).action, own.eyesOn.at(0).action);
    EXPECT_FALSE(worded.byModel.contains(check::CardKind::Tomorrow));
    EXPECT_EQ(worded.note, "");
}

TEST_F(Gate, OpensOnTheAthletesWordAndForgetsOnceShut)
{
    sleepBadly(4.37, 23.71);
    set("share_oura_api_data_with_ai", "true");
    const auto open = waysOut();
    for (const char* way : {"mcp get_wellness", "ask get_recovery", "clipboard"}) {
        EXPECT_THAT(open.at(way), HasSubstr("4.37")) << way;
    }
    EXPECT_THAT(open.at("cards"), HasSubstr("4 h 22"));

    server.script(
        {modelCalls("get_recovery"), modelAnswers("You slept {r1.sleep_duration_hours}."), modelAnswers("Hello.")});
    const Exchange told = askModel(*database, *modelEndpoint(*database), "Sleep?", {}, log.today, {}).value();
    set("share_oura_api_data_with_ai", "false");
    ASSERT_TRUE(askModel(*database, *modelEndpoint(*database), "And?", {told}, log.today, {}));
    EXPECT_THAT(server.requests().back().body.toStdString(),
                Not(testing::AnyOf(HasSubstr("You slept"), HasSubstr("sleep_duration_hours}"))));
}

TEST_F(Gate, NightsFromGarminOrAFilePass)
{
    log.sleep(0, {.hours = 6.83, .origin = Origin::Garmin});
    log.sleep(1, {.hours = 6.59, .origin = Origin::OuraFile});
    storeNights();
    EXPECT_THAT(callOverMcp("get_wellness").dump(), testing::AllOf(HasSubstr("6.83"), HasSubstr("6.59")));
}

TEST_F(Gate, ANoteFromStravaNeverLeaves)
{
    const Activity run{.summary = {.sport = Sport::Running,
                                   .startUnixS = QDateTime(log.today, QTime(20, 0), utcZone).toSecsSinceEpoch(),
                                   .timerS = 1800,
                                   .elapsedS = 1800,
                                   .distanceM = 5000}};
    const QTemporaryDir download;
    const QString path = download.filePath("activities.csv");
    ASSERT_TRUE(saveFile(path, stravaHeader + stravaRowOf(run, {.note = "From Elm Street"}), Saving::Scratch));
    ASSERT_TRUE(importPaths(*database, {path}, {}));
    ASSERT_THAT(callTool("get_activity", Json::object(), *database, OriginSet::all(), log.today)->dump(),
                HasSubstr("Elm Street"));
    EXPECT_THAT(callOverMcp("get_activity").dump(),
                testing::AllOf(HasSubstr("duration_s"), Not(HasSubstr("Elm Street"))));
}

TEST_F(Gate, NamesNeverLeave)
{
    ASSERT_TRUE(saveRace(*database, {log.today.addDays(1), 10'000, "Secret Lake 10K"}));
    ASSERT_THAT(callTool("get_activity", Json::object(), *database, OriginSet::all(), log.today)->dump(),
                HasSubstr("Secret Lake"));
    set("share_oura_api_data_with_ai", "true");
    for (const auto& [way, text] : waysOut()) {
        EXPECT_THAT(text, Not(HasSubstr("Secret Lake"))) << way;
    }
}

} // namespace debrief::test
