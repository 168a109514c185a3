#include "assistant/Athlete.h"
#include "assistant/McpServer.h"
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

TEST_F(Mcp, TellsTheModelHowToMendACall)
{
    const Json result = callOverMcp("get_today", {{"date", "yesterday"}});
    EXPECT_EQ(result.at("isError"), true);
    EXPECT_THAT(result.dump(), testing::HasSubstr("YYYY-MM-DD"));
    EXPECT_EQ(callOverMcp("get_coach_cards", {{"writer", "model"}}).at("isError"), true);
    EXPECT_TRUE(server.requests().empty());
}

} // namespace debrief::test
