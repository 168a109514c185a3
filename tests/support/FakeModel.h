#pragma once

#include "domain/Json.h"
#include "domain/Profile.h"
#include "support/FakeServer.h"

namespace debrief::test {

/// A provider's reply that holds this text. Without a reason, it is complete.
[[nodiscard]] inline FakeReply modelSays(LlmProvider provider, const QString& text, const QString& stopReason = {})
{
    if (provider == LlmProvider::Anthropic) {
        const Json blocks{{{"type", "thinking"}, {"thinking", "{not this}"}}, {{"type", "text"}, {"text", text}}};
        return {.body =
                    bytesOf({{"content", blocks}, {"stop_reason", stopReason.isEmpty() ? "end_turn" : stopReason}})};
    }
    const Json choice{{"message", {{"content", text}, {"refusal", nullptr}}},
                      {"finish_reason", stopReason.isEmpty() ? "stop" : stopReason}};
    return {.body = bytesOf({{"choices", Json::array({choice})}})};
}

[[nodiscard]] inline FakeReply modelReplies(const Json& object)
{
    return modelSays(LlmProvider::OpenAi, bytesOf(object));
}

[[nodiscard]] inline FakeReply modelCalls(const QString& tool, const QString& arguments = "{}")
{
    return modelReplies({{"calls", Json::array({{{"name", tool}, {"parameters_json", arguments}}})}, {"reply", ""}});
}

[[nodiscard]] inline FakeReply modelAnswers(const QString& answer)
{
    return modelReplies({{"calls", Json::array()}, {"reply", answer}});
}

/// Of a request to an OpenAI-compatible server; the system prompt comes first.
[[nodiscard]] inline QStringList messagesIn(const FakeRequest& request)
{
    QStringList texts;
    const InputJson body = parseJson(request.body);
    for (const InputJson& message : itemsOf(member(body, "messages"))) {
        texts << textOf(member(message, "content"));
    }
    return texts;
}

/// Each draft of a request for cards, with "Coach here." before it.
[[nodiscard]] inline Json rewordedDrafts(const FakeRequest& request)
{
    const InputJson package = parseJson(messagesIn(request).value(1).toUtf8());
    Json texts = Json::object();
    for (const auto& passage : member(package, "drafts").items()) {
        texts[passage.key()] = QString("Coach here. " + textOf(member(passage.value(), "draft")));
    }
    return texts;
}

/// An OpenAI-compatible server with two models, which words cards faithfully.
[[nodiscard]] inline FakeReply faithfulModel(const FakeRequest& request)
{
    if (request.path.endsWith("/models")) {
        return {.body = R"({"data": [{"id": "small"}, {"id": "large"}]})"};
    }
    return modelReplies(request.body.contains("connection test") ? Json{{"ready", true}} : rewordedDrafts(request));
}

} // namespace debrief::test
