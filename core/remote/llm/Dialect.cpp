#include "remote/llm/Dialect.h"

namespace debrief {
namespace {

Json chatMessagesOf(const ChatRequest& request)
{
    Json messages = Json::array();
    for (const ChatMessage& message : request.messages) {
        messages.push_back({{"role", message.isFromModel ? "assistant" : "user"}, {"content", message.text}});
    }
    return messages;
}

HttpHeaders anthropicHeaders(const QString& key)
{
    return {{"x-api-key", key.toUtf8()}, {"anthropic-version", "2026-10-21"}};
}

/// No temperature: this version of the API refuses one.
Json anthropicBody(const ModelEndpoint& endpoint, const ChatRequest& request)
{
    const Json format{{"type", "json_schema"}, {"schema", request.schema}};
    return {{"model", endpoint.model},
            {"max_tokens", mostReplyTokens},
            {"system", request.system},
            {"messages", chatMessagesOf(request)},
            {"output_config", {{"format", format}}}};
}

RawChatReply readAnthropic(const InputJson& body)
{
    const QString reason = textOf(member(body, "stop_reason"));
    if (reason == "max_tokens" || reason == "model_context_window_exceeded") {
        return {ChatEnding::Cut};
    }
    if (reason != "end_turn") {
        return {reason == "refusal" ? ChatEnding::Declined : ChatEnding::Unreadable};
    }
    RawChatReply reply{ChatEnding::Complete};
    for (const InputJson& block : itemsOf(member(body, "content"))) {
        if (member(block, "type") == "text") {
            reply.text += textOf(member(block, "text"));
        }
    }
    return reply;
}

HttpHeaders openAiHeaders(const QString& key)
{
    return key.isEmpty() ? HttpHeaders{} : HttpHeaders{{"Authorization", "Bearer " + key.toUtf8()}};
}

Json openAiBody(const ModelEndpoint& endpoint, const ChatRequest& request)
{
    // OpenAI's newer models refuse the old name of the limit, and Ollama ignores the new one.
    const QString host = endpoint.base.host();
    const bool isOpenAi = host.endsWith(".openai.com") || host.endsWith(".openai.azure.com");
    Json messages = chatMessagesOf(request);
    messages.insert(messages.begin(), Json{{"role", "system"}, {"content", request.system}});
    const Json schema{{"name", "reply"}, {"strict", true}, {"schema", request.schema}};
    return {{"model", endpoint.model},
            {isOpenAi ? "max_completion_tokens" : "max_tokens", mostReplyTokens},
            {"messages", messages},
            {"response_format", {{"type", "json_schema"}, {"json_schema", schema}}}};
}

RawChatReply readOpenAi(const InputJson& body)
{
    const InputJson::array_t& choices = itemsOf(member(body, "choices"));
    if (choices.empty()) {
        return {};
    }
    const InputJson& message = member(choices.front(), "message");
    const QString reason = textOf(member(choices.front(), "finish_reason"));
    if (reason == "content_filter" || !textOf(member(message, "refusal")).isEmpty()) {
        return {ChatEnding::Declined};
    }
    if (reason != "stop") {
        return {reason == "length" ? ChatEnding::Cut : ChatEnding::Unreadable};
    }
    return {ChatEnding::Complete, textOf(member(message, "content"))};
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

Json closedObjectSchema(const Json& properties)
{
    Json required = Json::array();
    for (const auto& property : properties.items()) {
        required.push_back(property.key());
    }
    return {{"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}};
}

} // namespace debrief
