#pragma once

#include "domain/Json.h"
#include "domain/Profile.h"
#include "remote/Http.h"

namespace debrief {

struct ChatMessage {
    bool isFromModel = false;
    QString text;
};

// NOLINTNEXTLINE(bugprone-exception-escape): nlohmann's null constructor shares its code with those that throw.
struct ChatRequest {
    QString system;
    std::vector<ChatMessage> messages; ///< The last is never the model's.
    Json schema;                       ///< Of the reply; see closedObjectSchema.
};

enum class ChatEnding {
    Complete,
    Cut,
    Declined,
    Unreadable, ///< Not the JSON that was asked for, or ended for a reason that is not known.
};

struct ChatReply {
    ChatEnding ending = ChatEnding::Unreadable;
    InputJson object; ///< Null unless complete.
};

/// Patient, since a model on a laptop can be silent for minutes; and it never tries an empty account again.
[[nodiscard]] HttpPolicy modelPolicy();

struct ModelEndpoint {
    LlmProvider provider = LlmProvider::None;
    QUrl base; ///< See baseUrlOf.
    QString model;
    QString key; ///< Empty for a server that needs none.
    HttpPolicy policy = modelPolicy();
};

/// The address that the API's paths are added to. `typed` is empty for the provider's own, and may leave out /v1.
[[nodiscard]] QUrl baseUrlOf(LlmProvider provider, const QString& typed);

/// An object with exactly these properties, all required: what every provider can enforce.
[[nodiscard]] Json closedObjectSchema(const Json& properties);

} // namespace debrief
