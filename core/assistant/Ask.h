#pragma once

#include "coach/factcheck/Facts.h"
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
    QString answer;
    std::vector<ToolUse> tools;
    QStringList unconfirmed;        ///< Figures in the answer that no result bears out, even after a second try.
    std::vector<check::Fact> facts; ///< Of this exchange's results, which a later answer may still quote.
    bool maySeeOuraApi = false;
};

/// Lets the model answer through the tools. Progress is labelled with the name of each tool as it is called.
[[nodiscard]] Result<Exchange> askModel(Database& database, const ModelEndpoint& endpoint, const QString& question,
                                        const std::vector<Exchange>& earlier, QDate today, const Task& task);

/// The system prompt, with the tools.
[[nodiscard]] QString askPrompt(const Preferences& preferences, QDate today);

/// A warning that names the unconfirmed figures; empty where there are none.
[[nodiscard]] QString doubtAbout(const Exchange& exchange);

} // namespace debrief
