#pragma once

#include "remote/llm/Chat.h"

namespace debrief {

/// Anthropic, or any server that speaks OpenAI's chat completions. It blocks, as HttpClient does.
class ModelClient {
    Q_DECLARE_TR_FUNCTIONS(ModelClient)

public:
    ModelClient(ModelEndpoint endpoint, std::stop_token stop);

    /// A model that answered, however badly, is no failure: see the reply's ending.
    [[nodiscard]] Result<ChatReply> chat(const ChatRequest& request);

    /// The server's models, without those that it says are retired or lack structured output.
    [[nodiscard]] Result<QStringList> listModels();

    /// Why a reply that is not complete cannot be used, as a sentence.
    [[nodiscard]] static QString describe(ChatEnding ending);

private:
    [[nodiscard]] Result<InputJson> send(const QString& path, const QString& query, std::optional<QByteArray> body);
    [[nodiscard]] Error errorFor(const HttpReply& reply) const;

    ModelEndpoint m_endpoint;
    HttpClient m_http;
};

} // namespace debrief
