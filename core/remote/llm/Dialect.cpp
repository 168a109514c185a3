#include "remote/llm/Dialect.h"

#include <QJsonArray>

namespace debrief {
namespace {

QJsonArray chatMessagesOf(const ChatRequest& request)
{
    QJsonArray messages;
    for (const ChatMessage& message : request.messages) {
        messages << QJsonObject{{"role", message.isFromPredictor ? "assistant" : "user"}, {"content", message.text}};
    }
    return messages;
}

HttpHeaders anthropicHeaders(const QString& key)
{
    return {{"x-api-key", key.toUtf8()}, {"anthropic-version", "2026-10-21"}};
}

/// No temperature: this version of the API refuses one.
QJsonObject anthropicBody(const ModelEndpoint& endpoint, const ChatRequest& request)
{
    const QJsonObject format{{"type", "json_schema"}, {"schema", request.schema}};
    return {{"model", endpoint.model},
            {"max_tokens", mostReplyTokens},
            {"system", request.system},
            {"messages", chatMessagesOf(request)},
            {"output_config", QJsonObject{{"format", format}}}};
}

RawChatReply readAnthropic(const QJsonValue& body)
{
    const QString reason = body["stop_reason"].toString();
    if (reason == "max_tokens" || reason == "model_context_window_exceeded") {
        return {ChatEnding::Cut};
    }
    if (reason != "end_turn") {
        return {reason == "refusal" ? ChatEnding::Declined : ChatEnding::Unreadable};
    }
    RawChatReply reply{ChatEnding::Complete};
    for (const QJsonValue block : body["content"].toArray()) {
        if (block["type"] == "text") {
            reply.text += block["text"].toString();
        }
    }
    return reply;
}

HttpHeaders openAiHeaders(const QString& key)
{
    return key.isEmpty() ? HttpHeaders{} : HttpHeaders{{"Authorization", "Bearer " + key.toUtf8()}};
}

QJsonObject openAiBody(const ModelEndpoint& endpoint, const ChatRequest& request)
{
    // OpenAI's newer models refuse the old name of the limit, and Ollama ignores the new one.
    const QString host = endpoint.base.host();
    const bool isOpenAi = host.endsWith(".openai.com") || host.endsWith(".openai.azure.com");
    QJsonArray messages = chatMessagesOf(request);
    messages.prepend(QJsonObject{{"role", "system"}, {"content", request.system}});
    const QJsonObject schema{{"name", "reply"}, {"strict", true}, {"schema", request.schema}};
    return {{"model", endpoint.model},
            {isOpenAi ? "max_completion_tokens" : "max_tokens", mostReplyTokens},
            {"messages", messages},
            {"response_format", QJsonObject{{"type", "json_schema"}, {"json_schema", schema}}}};
}

RawChatReply readOpenAi(const QJsonValue& body)
{
    const QJsonValue choice = body["choices"][0];
    const QString reason = choice["finish_reason"].toString();
    if (reason == "content_filter" || !choice["message"]["refusal"].toString().isEmpty()) {
        return {ChatEnding::Declined};
    }
    if (reason != "stop") {
        return {reason == "length" ? ChatEnding::Cut : ChatEnding::Unreadable};
    }
    return {ChatEnding::Complete, choice["message"]["content"].toString()};
}

} // namespace

const Dialect& dialectOf(LlmProvider provider)
{
    static constexpr Dialect anthropic{"https://api.anthropic.com/v1", "/messages", anthropicHeaders, anthropicBody,
                                       readAnthropic};
    static constexpr Dialect openAi{"https://api.openai.com/v1", "/chat/completions", openAiHeaders, openAiBody,
                                    readOpenAi};
    return provider == LlmProvider::Anthropic ? anthropic : openAi;
}

QUrl baseUrlOf(LlmProvider provider, const QString& typed)
{
    const Dialect& dialect = dialectOf(provider);
    QUrl url = QUrl(typed.isEmpty() ? QString(dialect.ownBase) : typed).adjusted(QUrl::StripTrailingSlash);
    QString path = url.path();
    if (path.endsWith(QLatin1String(dialect.chatPath))) {
        path.chop(QLatin1String(dialect.chatPath).size());
    }
    if (path == "/") {
        path.clear();
    }
    const bool lacksVersion = provider == LlmProvider::Anthropic ? !path.endsWith("/v1") : path.isEmpty();
    url.setPath(lacksVersion ? path + "/v1" : path);
    return url;
}

QJsonObject closedObjectSchema(const QJsonObject& properties)
{
    return {{"type", "object"},
            {"properties", properties},
            {"required", QJsonArray::fromStringList(properties.keys())},
            {"additionalProperties", false}};
}

} // namespace debrief
