#pragma once

#include "domain/Profile.h"
#include "support/FakeServer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace debrief::test {

[[nodiscard]] inline QByteArray bytesOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// A provider's reply that holds this text. Without a reason, it is complete.
[[nodiscard]] inline FakeReply modelSays(LlmProvider provider, const QString& text, const QString& stopReason = {})
{
    if (provider == LlmProvider::Anthropic) {
        const QJsonArray blocks{QJsonObject{{"type", "thinking"}, {"thinking", "{not this}"}},
                                QJsonObject{{"type", "text"}, {"text", text}}};
        return {.body =
                    bytesOf({{"content", blocks}, {"stop_reason", stopReason.isEmpty() ? "end_turn" : stopReason}})};
    }
    const QJsonObject choice{{"message", QJsonObject{{"content", text}, {"refusal", QJsonValue()}}},
                             {"finish_reason", stopReason.isEmpty() ? "stop" : stopReason}};
    return {.body = bytesOf({{"choices", QJsonArray{choice}}})};
}

[[nodiscard]] inline FakeReply modelReplies(const QJsonObject& object)
{
    return modelSays(LlmProvider::OpenAi, bytesOf(object));
}

[[nodiscard]] inline FakeReply modelCalls(const QString& tool, const QString& arguments = "{}")
{
    return modelReplies(
        {{"calls", QJsonArray{QJsonObject{{"name", tool}, {"parameters_json", arguments}}}}, {"reply", ""}});
}

[[nodiscard]] inline FakeReply modelAnswers(const QString& answer)
{
    return modelReplies({{"calls", QJsonArray()}, {"reply", answer}});
}

/// Of a request to an OpenAI-compatible server; the system prompt comes first.
[[nodiscard]] inline QStringList messagesIn(const FakeRequest& request)
{
    QStringList texts;
    for (const QJsonValue message : QJsonDocument::fromJson(request.body)["messages"].toArray()) {
        texts << message["content"].toString();
    }
    return texts;
}

/// Each draft of a request for cards, with "Coach here." before it.
[[nodiscard]] inline QJsonObject rewordedDrafts(const FakeRequest& request)
{
    const QJsonObject drafts = QJsonDocument::fromJson(messagesIn(request).value(1).toUtf8())["drafts"].toObject();
    QJsonObject texts;
    for (const QString& key : drafts.keys()) {
        texts[key] = "Coach here. " + drafts[key]["draft"].toString();
    }
    return texts;
}

/// An OpenAI-compatible server with two models, which words cards faithfully.
[[nodiscard]] inline FakeReply faithfulModel(const FakeRequest& request)
{
    if (request.path.endsWith("/models")) {
        return {.body = R"({"data": [{"id": "small"}, {"id": "large"}]})"};
    }
    return modelReplies(request.body.contains("connection test") ? QJsonObject{{"ready", true}}
                                                                 : rewordedDrafts(request));
}

} // namespace debrief::test
