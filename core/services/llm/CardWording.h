#pragma once

#include "coach/factcheck/FactCheck.h"
#include "coach/review/Cards.h"
#include "remote/llm/Chat.h"
#include "store/Database.h"

#include <set>

namespace debrief {

/// One passage of a card that a model may reword.
struct Passage {
    std::string key; ///< In the package's drafts, and in the reply.
    check::Draft draft;
    std::function<QString&(CoachCards&)> place;
    /// Debrief's sentences about withheld nights, to follow the model's. Nothing where the two cannot be joined.
    std::optional<QStringList> withheld;
};

/// All that is needed to have one workout's cards worded. Only the prompt and a package leave the machine.
struct CardBrief {
    CoachCards cards;       ///< Debrief's own, from all the data.
    QString rules;          ///< The prompt, but for the form of the reply.
    QString package;        ///< The drafts, with placeholders.
    QString packageToPaste; ///< The findings, and the drafts with their figures: nothing can be filled in another chat.
    std::vector<Passage> passages;
    QString modelName;
    QByteArray hash; ///< Of the prompt, the package, the server and the model.

    [[nodiscard]] ChatRequest request() const;
    /// The rules and the package, for any chat.
    [[nodiscard]] QString textToPaste() const;
};

struct WordedCards {
    CoachCards cards;
    std::set<check::CardKind> byModel;
    QString note; ///< Why some or all keep Debrief's wording; empty if none does for a fault.
};

/// What an earlier request with this brief gave, if there was one.
[[nodiscard]] Result<std::optional<WordedCards>> cachedWording(Database& database, const CardBrief& brief);

/// Asks the model, and once more for what fails. It fails only if cancelled or the store does: any other trouble
/// leaves Debrief's wording and a note.
[[nodiscard]] Result<WordedCards> wordCards(Database& database, const CardBrief& brief,
                                            const Result<ModelEndpoint>& endpoint, std::stop_token stop);

} // namespace debrief
