#include "services/llm/CardWording.h"

#include "coach/wording/Sentences.h"
#include "remote/llm/ModelClient.h"
#include "services/llm/ModelSetup.h"
#include "services/llm/Prompts.h"
#include "store/Wordings.h"

namespace debrief {
namespace {

constexpr int wordingAttempts = 2;

using PassedTexts = std::map<std::string, QString>;

/// What came of a request. This is what is cached.
struct WordingOutcome {
    PassedTexts passed; ///< Texts by key.
    ChatEnding lastEnding = ChatEnding::Complete;

    [[nodiscard]] QByteArray encoded() const { return bytesOf({{"passed", passed}, {"ending", lastEnding}}); }

    /// Nothing for bytes that are damaged, so that the model is asked again.
    [[nodiscard]] static std::optional<WordingOutcome> decoded(const QByteArray& bytes)
    {
        try {
            const InputJson json = parseJson(bytes);
            return WordingOutcome{json.at("passed").get<PassedTexts>(), json.at("ending").get<ChatEnding>()};
        } catch (const InputJson::exception&) {
            return std::nullopt;
        }
    }
};

Json schemaForMissing(const CardBrief& brief, const PassedTexts& passed)
{
    Json properties = Json::object();
    for (const Passage& passage : brief.passages) {
        if (!passed.contains(passage.key)) {
            properties[passage.key] = {{"type", "string"}};
        }
    }
    return closedObjectSchema(properties);
}

/// Takes the texts that pass into `passed`, and returns what is wrong with the others.
QStringList judgeTexts(const CardBrief& brief, const InputJson& texts, PassedTexts& passed)
{
    QStringList objections;
    for (const Passage& passage : brief.passages) {
        if (passed.contains(passage.key)) {
            continue;
        }
        const QString text = textOf(member(texts, passage.key)).simplified();
        const check::Faults faults = check::checkCard(text, passage.draft);
        for (const QString& objection : check::objectionsTo(faults)) {
            objections << QStringLiteral("- %1, %2").arg(passage.key.c_str(), objection);
        }
        if (faults.empty()) {
            passed[passage.key] = check::filledIn(text, passage.draft.placeholders);
        }
    }
    return objections;
}

WordedCards applyOutcome(const CardBrief& brief, const WordingOutcome& outcome)
{
    std::set<check::CardKind> failed;
    for (const Passage& passage : brief.passages) {
        if (!outcome.passed.contains(passage.key)) {
            failed.insert(passage.draft.card);
        }
    }
    WordedCards worded{.cards = brief.cards};
    for (const Passage& passage : brief.passages) {
        if (passage.withheld && !failed.contains(passage.draft.card)) {
            passage.place(worded.cards) = paragraph(QStringList{outcome.passed.at(passage.key)} + *passage.withheld);
            worded.byModel.insert(passage.draft.card);
        }
    }
    if (outcome.lastEnding != ChatEnding::Complete) {
        worded.note = ModelClient::describe(outcome.lastEnding);
    } else if (!failed.empty()) {
        const auto count = static_cast<int>(failed.size());
        worded.note = QCoreApplication::translate(
            "CardWording", "The model's wording of %n card(s) failed the fact check.", nullptr, count);
    }
    return worded;
}

/// Fails where the model could not be asked; `outcome` then holds what had passed before.
Result<> askForWording(ModelClient& client, const CardBrief& brief, WordingOutcome& outcome)
{
    ChatRequest request = brief.request();
    for (int attempt = 0; attempt < wordingAttempts && outcome.passed.size() < brief.passages.size(); ++attempt) {
        const Result<ChatReply> reply = client.chat(request);
        if (!reply) {
            return fail(reply.error());
        }
        outcome.lastEnding = reply->ending;
        if (reply->ending == ChatEnding::Complete) {
            const QStringList objections = judgeTexts(brief, reply->object, outcome.passed);
            request.messages.push_back({true, bytesOf(reply->object)});
            request.messages.push_back({false, promptNamed("cards-again").arg(objections.join('\n'))});
            request.schema = schemaForMissing(brief, outcome.passed);
        }
    }
    return {};
}

} // namespace

ChatRequest CardBrief::request() const
{
    return {rules + '\n' + promptNamed("cards-reply"), {{.text = package}}, schemaForMissing(*this, {})};
}

QString CardBrief::textToPaste() const
{
    return rules + '\n' + promptNamed("cards-paste") + '\n' + packageToPaste + '\n';
}

Result<std::optional<WordedCards>> cachedWording(Database& database, const CardBrief& brief)
{
    return guarded([&]() -> Result<std::optional<WordedCards>> {
        const auto stored = loadWording(database, brief.hash);
        const auto outcome = stored ? WordingOutcome::decoded(*stored) : std::nullopt;
        return outcome ? std::optional(applyOutcome(brief, *outcome)) : std::nullopt;
    });
}

Result<WordedCards> wordCards(Database& database, const CardBrief& brief, const Result<ModelEndpoint>& endpoint,
                              std::stop_token stop)
{
    WordingOutcome outcome;
    const Result<> asked = endpoint.and_then([&](const ModelEndpoint& server) {
        ModelClient client(server, stop);
        return askForWording(client, brief, outcome);
    });
    if (!asked && asked.error().code == ErrorCode::Cancelled) {
        return fail(asked.error());
    }
    return guarded([&]() -> Result<WordedCards> {
        // A model's answer is paid for, so even a bad one is kept; a server's trouble may be over next time.
        if (asked || !outcome.passed.empty()) {
            storeWording(database, brief.hash, outcome.encoded());
        }
        WordedCards worded = applyOutcome(brief, outcome);
        if (!asked) {
            worded.note = asked.error().message;
        }
        return worded;
    });
}

} // namespace debrief
