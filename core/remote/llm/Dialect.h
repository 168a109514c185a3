#pragma once

#include "remote/llm/Chat.h"

namespace debrief {

/// Room for a model's thinking as well as its reply, and under the size from which Anthropic wants streaming.
inline constexpr int mostReplyTokens = 8000;

struct RawChatReply {
    ChatEnding ending = ChatEnding::Unreadable;
    QString text;
};

/// How one provider spells a chat.
struct Dialect {
    const char* ownBase;
    const char* chatPath;
    HttpHeaders (*headers)(const QString& key);
    Json (*body)(const ModelEndpoint&, const ChatRequest&);
    RawChatReply (*read)(const InputJson& body);
};

[[nodiscard]] const Dialect& dialectOf(LlmProvider provider);

} // namespace debrief
