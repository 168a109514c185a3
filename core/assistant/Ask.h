#pragma once

#include "coach/factcheck/Placeholders.h"
#include "domain/Progress.h"
#include "remote/llm/Chat.h"
#include "store/Database.h"

namespace debrief {

inline constexpr int mostToolCalls = 8;
inline constexpr int longestQuestion = 2000;

struct ToolUse {
    QString name;
    QString arguments; ///< JSON, as the model wrote it.
    QString result;    ///< JSON, as the model was given it.
    bool hasFailed = false;
};

/// A question and its answer.
struct Exchange {
    QString question;
    QString wording;             ///< The answer as the model wrote it, with placeholders.
    check::Placeholders figures; ///< Those that it uses, which a later answer may use again.
    std::vector<ToolUse> tools;
    int lastRef = 0; ///< See ResultFigures.
    bool maySeeOuraApi = false;

    [[nodiscard]] QString answer() const { return check::filledIn(wording, figures); }
};

/// Lets the model answer through the tools, and refuses an answer that still has a figure of its own at the second try.
/// Progress is labelled with the name of each tool as it is called.
[[nodiscard]] Result<Exchange> askModel(Database& database, const ModelEndpoint& endpoint, const QString& question,
                                        const std::vector<Exchange>& earlier, QDate today, const Task& task);

/// The system prompt, with the tools.
[[nodiscard]] QString askPrompt(const Preferences& preferences, QDate today);

} // namespace debrief
