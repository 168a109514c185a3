#include "assistant/Athlete.h"
#include "assistant/McpServer.h"
#include "domain/Utc.h"
#include "formats/fit/FitEncoder.h"
#include "support/Recorder.h"
#include "tools/Registry.h"

namespace debrief::test {
namespace {

using Mcp = Athlete;

std::string rpcLine(const std::string& method, const Json& parameters = Json::object(), const Json& id = 0)
{
    return Json{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", parameters}}.dump() + '\n';
}

Json statelessParameters(const char* version = "2026-07-28")
{
    Json parameters;
    parameters["_meta"] = {{"io.modelcontextprotocol/protocolVersion", version},
                           {"io.modelcontextprotocol/clientCapabilities", Json::object()}};
    return parameters;
}

std::string handshakeLine(const char* version)
{
    return rpcLine("initialize", {{"protocolVersion", version}});
}

std::string batchLine(const std::vector<std::string>& lines)
{
    Json batch = Json::array();
    for (const std::string& line : lines) {
        batch.push_back(Json::parse(line));
    }
    return batch.dump() + '\n';
}

} // namespace

TEST_F(Mcp, ShakesHandsInTheClientsVersionOrItsOwnNewest)
{
    const auto replies = serve(rpcLine("ping") + rpcLine("initialize", {{"protocolVersion", "2024-11-05"}}) +
                               R"({"jsonrpc": "2.0", "method": "notifications/initialized"})" + "\r\n\n" +
                               rpcLine("initialize", {{"protocolVersion", "1999"}}, "x") + rpcLine("tools/list"));
    ASSERT_EQ(replies.size(), 4);
    EXPECT_EQ(replies[0], Json::parse(R"({"jsonrpc": "2.0", "id": 0, "result": {}})"));
    EXPECT_EQ(replies[1].at("result").at("protocolVersion"), "2024-11-05");
    EXPECT_EQ(replies[2].at("result").at("protocolVersion"), "2025-11-25");
    EXPECT_EQ(replies[2].at("id"), "x");
    ASSERT_EQ(replies[3].at("result").at("tools").size(), allTools().size());
    for (const Json& tool : replies[3].at("result").at("tools")) {
        EXPECT_EQ(tool.at("annotations").at("readOnlyHint"), true);
        EXPECT_EQ(tool.at("inputSchema").at("type"), "object");
    }
}

TEST_F(Mcp, ServesTheRevisionWithoutAHandshake)
{
    Json call = statelessParameters();
    call["name"] = "get_today";
    Json incomplete = statelessParameters();
    incomplete["_meta"].erase("io.modelcontextprotocol/clientCapabilities");
    const auto replies =
        serve(rpcLine("server/discover", statelessParameters()) + rpcLine("tools/list", statelessParameters()) +
              rpcLine("tools/call", call) + rpcLine("tools/list", statelessParameters("2031-01-01")) +
              rpcLine("tools/list", incomplete) + rpcLine("ping", statelessParameters()));
    EXPECT_EQ(replies.at(0).at("result").at("supportedVersions"), Json::array({"2026-07-28"}));
    EXPECT_EQ(replies.at(1).at("result").at("ttlMs"), 0);
    const Json& result = replies.at(2).at("result");
    EXPECT_EQ(result.at("resultType"), "complete");
    EXPECT_EQ(Json::parse(result.at("content").at(0).at("text").get<std::string>()), result.at("structuredContent"));
    EXPECT_EQ(replies.at(3).at("error").at("code"), -32022);
    EXPECT_EQ(replies.at(3).at("error").at("data").at("requested"), "2031-01-01");
    EXPECT_EQ(replies.at(4).at("error").at("code"), -32602);
    EXPECT_EQ(replies.at(5).at("error").at("code"), -32601);
}

TEST_F(Mcp, AnswersABadMessageWithAnErrorAndGoesOn)
{
    const std::vector<std::pair<std::string, int>> faults{
        {"not json\n", -32700},
        {"\"\xff\xfe\"\n", -32700},
        {std::string(50'000, '[') + std::string(50'000, ']') + '\n', -32700},
        {"[]\n", -32600},
        {"7\n", -32600},
        {"{\"id\": 1, \"method\": \"ping\"}\n", -32600},
        {rpcLine("ping", Json::object(), nullptr), -32600},
        {rpcLine("ping", {{"padding", std::string(2 * longestMcpMessageBytes, 'x')}}), -32600},
        {rpcLine("resources/list"), -32601},
        {rpcLine("tools/call", 5), -32602},
        {rpcLine("tools/call", {{"name", "drop_table"}}), -32602},
        {rpcLine("tools/call", {{"name", "get_today"}, {"arguments", "soon"}}), -32602}};
    for (const auto& [line, code] : faults) {
        const auto replies = serve(line + rpcLine("ping"));
        ASSERT_EQ(replies.size(), 2) << line.substr(0, 60);
        EXPECT_EQ(replies[0].at("error").at("code"), code) << line.substr(0, 60);
        EXPECT_TRUE(replies[1].contains("result"));
    }
}

TEST_F(Mcp, SpellsAnUnknownIdAsTheRevisionDoes)
{
    EXPECT_FALSE(serve("not json\n").at(0).contains("id"));
    EXPECT_FALSE(serve(rpcLine("tools/list", statelessParameters(), nullptr)).at(0).contains("id"));
    EXPECT_FALSE(serve(handshakeLine("2025-11-25") + "not json\n").at(1).contains("id"));
    EXPECT_TRUE(serve(handshakeLine("2025-06-18") + "not json\n").at(1).at("id").is_null());
}

TEST_F(Mcp, AnswersBatchesInTheRevisionThatHasThem)
{
    const std::string notification = R"({"jsonrpc": "2.0", "method": "notifications/initialized"})";
    const std::string batch = batchLine({rpcLine("tools/call", {{"name", "get_today"}}, "a"), notification, "7",
                                         handshakeLine("2025-06-18"), rpcLine("ping", Json::object(), 2)});
    const auto replies = serve(handshakeLine("2025-03-26") + batch + batchLine({notification}) + "[]\n" +
                               batchLine(std::vector(mostMcpBatchMessages + 1, rpcLine("ping"))));
    ASSERT_EQ(replies.size(), 4);
    ASSERT_EQ(replies[1].size(), 4);
    EXPECT_EQ(replies[1][0].at("id"), "a");
    EXPECT_EQ(replies[1][0].at("result").at("isError"), false);
    EXPECT_EQ(replies[1][3], Json::parse(R"({"jsonrpc": "2.0", "id": 2, "result": {}})"));
    for (const Json& refused :
         {replies[1][1], replies[1][2], replies[2], replies[3], serve(handshakeLine("2025-06-18") + batch).at(1)}) {
        EXPECT_EQ(refused.at("error").at("code"), -32600);
    }
}

TEST_F(Mcp, RefusesTheRestOfABatchWhoseRepliesGrowLong)
{
    const Json replies =
        serve(handshakeLine("2025-03-26") + batchLine(std::vector(mostMcpBatchMessages, rpcLine("tools/list")))).at(1);
    ASSERT_EQ(replies.size(), mostMcpBatchMessages);
    EXPECT_TRUE(replies.front().contains("result"));
    EXPECT_THAT(replies.back().dump(), testing::HasSubstr("Send this request again"));
    EXPECT_LT(replies.dump().size(), longestMcpBatchReplyBytes * 11 / 10);
}

TEST_F(Mcp, RefusesALongResultThatAScriptStillGetsWhole)
{
    const Json tenYears{{"from", log.today}, {"to", log.today.addDays(3652)}};
    const Json refused = callOverMcp("get_training_load", tenYears);
    EXPECT_EQ(refused.at("isError"), true);
    EXPECT_THAT(refused.dump(), testing::HasSubstr("with these arguments: from, to."));
    EXPECT_EQ(callTool("get_training_load", tenYears, *database, OriginSet::all(), log.today)->at("days").size(), 3653);
    const Json year = callOverMcp("get_training_load", {{"from", log.today}, {"to", log.today.addDays(365)}});
    EXPECT_EQ(year.at("structuredContent").at("days").size(), 366);
}

TEST_F(Mcp, PagesTheLapsOfALongWorkout)
{
    Activity run = record({{.seconds = 20'000}}, Sport::Running, 10);
    run.summary.startUnixS = QDateTime(log.today, QTime(12, 0), utcZone).toSecsSinceEpoch();
    run.laps.clear();
    for (int lap = 0; lap < 2000; ++lap) {
        run.laps.push_back({.startS = 10.0 * lap, .elapsedS = 10, .timerS = 10, .distanceM = 30});
    }
    QFile file(folder.filePath("laps.fit"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(encodeFit({&run, 1}));
    file.close();
    ASSERT_TRUE(importPaths(*database, {file.fileName()}, {}));

    EXPECT_THAT(callOverMcp("get_activity").dump(), testing::HasSubstr("with these arguments: limit, offset."));
    const Json whole = callTool("get_activity", Json::object(), *database, OriginSet::all(), log.today).value();
    ASSERT_EQ(whole.at("laps").size(), 2000);
    Json laps = Json::array();
    for (int offset = 0; offset <= 2000; offset += 500) {
        const Json page = callOverMcp("get_activity", {{"limit", 500}, {"offset", offset}}).at("structuredContent");
        EXPECT_EQ(page.at("lap_count"), 2000);
        laps.insert(laps.end(), page.at("laps").begin(), page.at("laps").end());
    }
    EXPECT_EQ(laps, whole.at("laps"));
}

TEST_F(Mcp, TellsTheModelHowToMendACall)
{
    const Json result = callOverMcp("get_today", {{"date", "yesterday"}});
    EXPECT_EQ(result.at("isError"), true);
    EXPECT_THAT(result.dump(), testing::HasSubstr("YYYY-MM-DD"));
    EXPECT_EQ(callOverMcp("get_coach_cards", {{"writer", "model"}}).at("isError"), true);
    EXPECT_TRUE(server.requests().empty());
}

} // namespace debrief::test
