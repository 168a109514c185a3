#include "remote/llm/ModelClient.h"

#include "remote/llm/Dialect.h"
#include "support/FakeModel.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

using namespace std::chrono_literals;

class ModelServer : public testing::Test {
protected:
    [[nodiscard]] ModelEndpoint endpoint(LlmProvider provider) const
    {
        ModelEndpoint fake{provider, baseUrlOf(provider, server.url()), "coach-1", "sk-secret"};
        fake.policy.backoff = 1ms;
        return fake;
    }

    Result<ChatReply> chat(LlmProvider provider, const std::vector<FakeReply>& replies)
    {
        server.forgetRequests();
        server.script(replies);
        return ModelClient(endpoint(provider), {}).chat(request);
    }

    [[nodiscard]] static FakeReply refusal(int status, const Json& error)
    {
        return {status, bytesOf({{"type", "error"}, {"error", error}})};
    }

    FakeServer server;
    ChatRequest request{"Be brief.", {{.text = "Hello"}}, closedObjectSchema({{"a", {{"type", "string"}}}})};
};

constexpr std::array bothProviders{LlmProvider::Anthropic, LlmProvider::OpenAi};

} // namespace

TEST_F(ModelServer, SpeaksAnthropicsDialect)
{
    const auto reply = chat(LlmProvider::Anthropic, {modelSays(LlmProvider::Anthropic, R"({"a": "b"})")});
    EXPECT_EQ(reply.value().object.at("a"), "b");

    const FakeRequest sent = server.requests().at(0);
    Json body = Json::parse(sent.body.toStdString());
    EXPECT_EQ(sent.path, "/v1/messages");
    EXPECT_EQ(sent.header("x-api-key"), "sk-secret");
    EXPECT_EQ(sent.header("anthropic-version"), "2026-10-21");
    EXPECT_EQ(sent.header("content-type"), "application/json");
    EXPECT_FALSE(body.contains("temperature"));
    EXPECT_EQ(body["system"], "Be brief.");
    EXPECT_EQ(body["output_config"]["format"]["schema"], request.schema);
}

TEST_F(ModelServer, SpeaksOpenAisDialect)
{
    const auto reply = chat(LlmProvider::OpenAi, {modelSays(LlmProvider::OpenAi, "```json\n{\"a\": \"b\"}\n```")});
    EXPECT_EQ(reply.value().object.at("a"), "b");

    const FakeRequest sent = server.requests().at(0);
    Json body = Json::parse(sent.body.toStdString());
    EXPECT_EQ(sent.path, "/v1/chat/completions");
    EXPECT_EQ(sent.header("authorization"), "Bearer sk-secret");
    EXPECT_EQ(messagesIn(sent), (QStringList{"Be brief.", "Hello"}));
    EXPECT_EQ(body["response_format"]["json_schema"]["strict"], true);
    EXPECT_EQ(body["max_tokens"], mostReplyTokens);

    const ModelEndpoint own{LlmProvider::OpenAi, baseUrlOf(LlmProvider::OpenAi, {})};
    const Json forOpenAi = dialectOf(own.provider).body(own, request);
    EXPECT_TRUE(forOpenAi.contains("max_completion_tokens") && !forOpenAi.contains("max_tokens"));
}

TEST_F(ModelServer, TakesAnAddressHoweverMuchOfItIsTyped)
{
    for (const char* end : {"", "/", "/v1", "/v1/", "/v1/chat/completions"}) {
        EXPECT_EQ(baseUrlOf(LlmProvider::OpenAi, server.url() + end).toString(), server.url() + "/v1") << end;
    }
}

TEST_F(ModelServer, UsesOnlyAReplyThatEndedProperly)
{
    using enum ChatEnding;
    using enum LlmProvider;
    const std::vector<std::tuple<LlmProvider, const char*, ChatEnding>> reasons{
        {Anthropic, "end_turn", Complete},
        {Anthropic, "max_tokens", Cut},
        {Anthropic, "model_context_window_exceeded", Cut},
        {Anthropic, "refusal", Declined},
        {Anthropic, "schema_enforcement_failed", Unreadable},
        {Anthropic, "stop_sequence", Unreadable},
        {Anthropic, "tool_use", Unreadable},
        {Anthropic, "pause_turn", Unreadable},
        {Anthropic, "a_new_reason", Unreadable},
        {OpenAi, "stop", Complete},
        {OpenAi, "length", Cut},
        {OpenAi, "content_filter", Declined},
        {OpenAi, "tool_calls", Unreadable}};
    for (const auto& [provider, reason, ending] : reasons) {
        const ChatReply reply = chat(provider, {modelSays(provider, R"({"a": "b"})", reason)}).value();
        EXPECT_EQ(reply.ending, ending) << reason;
        EXPECT_EQ(reply.object.empty(), ending != Complete) << reason;
    }
    const FakeReply declined{
        .body = R"({"choices":[{"message":{"content":null,"refusal":"No."},"finish_reason":"stop"}]})"};
    EXPECT_EQ(chat(OpenAi, {declined}).value().ending, Declined);
    for (const LlmProvider provider : bothProviders) {
        for (const FakeReply& odd :
             {modelSays(provider, "Sure!"), modelSays(provider, R"({"a": )"), modelSays(provider, "} {"),
              FakeReply{.body = "<html>"}, FakeReply{.body = "[]"}}) {
            EXPECT_EQ(chat(provider, {odd}).value().ending, Unreadable) << odd.body.toStdString();
        }
    }
}

TEST_F(ModelServer, NamesTheCauseOfARefusalAndDoesNotTryAgain)
{
    const Json capped{{"type", "rate_limit_error"}, {"details", {{"error_code", "enforced_spend_limit_reached"}}}};
    FakeReply hopeless{500, "oops", {{"x-should-retry", "false"}}};
    const std::vector<std::tuple<FakeReply, ErrorCode, const char*>> refusals{
        {refusal(400, {{"type", "invalid_request_error"}, {"message", "Bad key sk-secret"}}), ErrorCode::Refused,
         "Bad key …"},
        {refusal(400, {{"type", "exceed_context_size_error"}, {"code", 400}}), ErrorCode::TooLarge, "context size"},
        {refusal(401, {{"type", "authentication_error"}}), ErrorCode::SignedOut, "API key"},
        {refusal(402, {{"type", "billing_error"}}), ErrorCode::Refused, "out of credit"},
        {refusal(403, {{"type", "permission_error"}, {"message", "Not yours"}}), ErrorCode::Refused, "Not yours"},
        {refusal(404, {{"type", "not_found_error"}, {"message", "No coach-1"}}), ErrorCode::Refused, "No coach-1"},
        {{404, "<h1>Not found</h1>"}, ErrorCode::Refused, "HTTP 404"},
        {refusal(413, {{"type", "request_too_large"}}), ErrorCode::TooLarge, "too long"},
        {refusal(429, capped), ErrorCode::Refused, "spending limit"},
        {refusal(429, {{"type", "insufficient_quota"}}), ErrorCode::Refused, "out of credit"},
        {refusal(400, {{"message", "anthropic-workspace-id is required"}}), ErrorCode::SignedOut,
         "make a key for one workspace, and enter it in Settings. 127.0.0.1 said: anthropic-workspace-id is required"},
        {{500, R"({"error": {"type": "api_error", "message": "model requires more system memory, 5 GiB"}})"},
         ErrorCode::Refused,
         "Choose a smaller one in Settings, or close other programs. 127.0.0.1 said: model requires more system"},
        {{500, R"({"error": "cudaMalloc failed: out of memory"})"}, ErrorCode::Refused, "too little memory"},
        {{500, R"({"error": {"type": "api_error", "message": "unable to load %1 for sk-secret"}})"},
         ErrorCode::Refused,
         "update the server. 127.0.0.1 said: unable to load %1 for …"},
        {hopeless, ErrorCode::Unreachable, "HTTP 500"}};
    for (const LlmProvider provider : bothProviders) {
        for (const auto& [reply, code, words] : refusals) {
            const auto result = chat(provider, {reply});
            ASSERT_FALSE(result) << words;
            EXPECT_EQ(result.error().code, code) << words;
            EXPECT_THAT(result.error().message.toStdString(), testing::HasSubstr(words));
            EXPECT_EQ(server.requests().size(), 1) << words;
        }
    }
}

TEST_F(ModelServer, TriesABusyServerThreeTimes)
{
    for (const LlmProvider provider : bothProviders) {
        for (const int status : {408, 409, 429, 500, 503, 504, 529}) {
            const FakeReply busy{status, "{}", {{"retry-after-ms", "1"}}};
            EXPECT_TRUE(chat(provider, {busy, busy, modelSays(provider, "{}")})) << status;
            EXPECT_FALSE(chat(provider, {busy, busy, busy})) << status;
            EXPECT_EQ(server.requests().size(), 3) << status;
        }
        for (const FakeReply& passing :
             {refusal(500, {{"type", "api_error"}, {"message", "Oops, sk-secret"}}),
              FakeReply{500, R"({"error": {"type": "server_error", "message": "Oops, sk-secret"}})"}}) {
            EXPECT_THAT(chat(provider, std::vector(3, passing)).error().message.toStdString(),
                        testing::EndsWith("Try again later. It said: Oops, …"));
            EXPECT_EQ(server.requests().size(), 3);
        }
        EXPECT_FALSE(chat(provider, {{429, "{}", {{"retry-after", "3600"}}}}));
        EXPECT_EQ(server.requests().size(), 1) << "An hour is too long to wait";
    }
}

TEST_F(ModelServer, GivesUpOnSilence)
{
    ModelEndpoint impatient = endpoint(LlmProvider::OpenAi);
    impatient.policy.silence = 30ms;
    server.script(std::vector(3, FakeReply{.delivery = Delivery::Silent}));
    EXPECT_EQ(ModelClient(impatient, {}).chat(request).error().code, ErrorCode::Unreachable);
}

TEST_F(ModelServer, ListsTheModelsThatCanBeUsed)
{
    server.script({{.body = R"({"data": [{"id": "a", "capabilities": null}, {"id": "old", "lifecycle": "retired"}],
                                "has_more": true, "last_id": "old+1"})"},
                   {.body = R"({"data": [{"id": "plain", "capabilities": {"structured_outputs": {"supported": false}}},
                                         {"id": "b", "lifecycle": "deprecated"}], "has_more": false})"}});
    EXPECT_EQ(ModelClient(endpoint(LlmProvider::Anthropic), {}).listModels().value(), (QStringList{"a", "b"}));
    EXPECT_EQ(server.requests().at(1).parameter("after_id"), "old+1");
}

} // namespace debrief::test
