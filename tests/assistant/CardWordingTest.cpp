#include "assistant/Athlete.h"
#include "services/llm/ModelSetup.h"
#include "support/Speaking.h"
#include "tools/Registry.h"

namespace debrief::test {
namespace {

using check::CardKind;
using testing::HasSubstr;

class Wording : public Athlete {
protected:
    /// A faithful reply but for its Performance card.
    FakeReply replyWith(const QString& performance)
    {
        Json texts;
        for (const Passage& passage : brief().passages) {
            texts[passage.key] = "Good work.";
        }
        texts["performance"] = performance;
        return modelReplies(texts);
    }

    Json cardsByModel()
    {
        return callTool("get_coach_cards", {{"writer", "model"}}, *database, OriginSet::all(), log.today).value();
    }
};

} // namespace

TEST_F(Wording, ChangesTheWordsAndNoVerdict)
{
    Json worded = cardsByModel();
    const Json own = callTool("get_coach_cards", Json::object(), *database, OriginSet::all(), log.today).value();
    EXPECT_EQ(worded.at("written_by"), "model");
    std::vector<std::string> changed;
    for (const Json& step : Json::diff(own, worded)) {
        changed.push_back(step.at("path"));
    }
    EXPECT_THAT(changed, testing::UnorderedElementsAre("/written_by", "/cards_by_model", "/performance/insight",
                                                       "/hr_efficiency/hr_assessment", "/training_status/form",
                                                       "/tomorrow/rationale"));
}

TEST_F(Wording, IsAskedForOnceForEachPackageModelAndLanguage)
{
    const std::vector<std::pair<QString, QString>> changes{
        {"llm_model", "large"}, {"language", "ja"}, {"units", "imperial"}};
    EXPECT_EQ(cardsByModel(), cardsByModel());
    for (const auto& [key, value] : changes) {
        set(key, value);
        EXPECT_EQ(cardsByModel(), cardsByModel());
    }
    set("appearance", "dark");
    cardsByModel();
    EXPECT_EQ(server.requests().size(), 1 + changes.size());
    EXPECT_THAT(messagesIn(server.requests().back()).first().toStdString(), HasSubstr("Write in Japanese"));
}

TEST_F(Wording, IsForgottenWithTheNights)
{
    log.sleepAsUsual();
    storeNights();
    ASSERT_FALSE(word().byModel.empty());
    ASSERT_TRUE(cachedWording(*database, brief()).value());
    storeNights();
    EXPECT_FALSE(cachedWording(*database, brief()).value());
}

TEST_F(Wording, AFailingCardGetsOneRetry)
{
    server.script({replyWith("You ran 15.9 km."), modelReplies({{"performance", "You ran {distance}."}})});
    const WordedCards worded = word();
    EXPECT_EQ(worded.cards.performance.insight, "You ran 15.9\u00a0km.");
    EXPECT_EQ(worded.cards.status.form, "Good work.");
    EXPECT_EQ(worded.note, "");
    EXPECT_THAT(messagesIn(server.requests().at(1)).last().toStdString(), HasSubstr("performance, \"15.9 km\""));
}

TEST_F(Wording, ACardThatFailsTwiceKeepsTheRulesWording)
{
    server.script({replyWith("You ran 99 km."), replyWith("You slept well.")});
    const WordedCards worded = word();
    EXPECT_EQ(worded.cards.performance.insight, brief().cards.performance.insight);
    EXPECT_THAT(worded.byModel, testing::ElementsAre(CardKind::HeartRate, CardKind::Status, CardKind::Tomorrow));
    EXPECT_THAT(worded.note.toStdString(), HasSubstr("failed the fact check"));
    EXPECT_EQ(server.requests().size(), 2);
    EXPECT_EQ(cachedWording(*database, brief()).value().value().note, worded.note);
}

TEST_F(Wording, InJapaneseAFaithfulPassageIsShownAndAFigureOfTheModelsIsNot)
{
    set("language", "ja");
    const Speaking speaking(Language::Japanese);
    const QString faithful = "{distance}を{pace}で走り切りました。";
    const FakeReply reply = modelReplies({{"performance", faithful}, {"hr_efficiency", "平均心拍数は171 bpmでした。"}});
    server.script({reply, reply});
    const WordedCards worded = word();
    EXPECT_THAT(messagesIn(server.requests().at(0)).last().toStdString(), HasSubstr("走りました"));
    EXPECT_THAT(messagesIn(server.requests().at(1)).last().toStdString(), HasSubstr("hr_efficiency, \"171 bpm\""));
    EXPECT_EQ(worded.cards.performance.insight.simplified(), "15.9 kmを5:40 /kmで走り切りました。");
    EXPECT_EQ(worded.cards.heartRate.assessment, brief().cards.heartRate.assessment);
    EXPECT_THAT(worded.byModel, testing::ElementsAre(CardKind::Performance));
}

TEST_F(Wording, AnyTroubleLeavesTheRulesWordingAndANote)
{
    const auto twice = [](const QString& text, const QString& reason) {
        return std::vector(2, modelSays(LlmProvider::OpenAi, text, reason));
    };
    const std::vector<std::pair<std::vector<FakeReply>, const char*>> troubles{
        {{{429, R"({"error": {"type": "insufficient_quota"}})"}}, "out of credit"},
        {twice("{}", "length"), "cut off"},
        {twice("", "content_filter"), "declined"},
        {twice("Great run!", "stop"), "not in the form"}};
    for (const auto& [replies, words] : troubles) {
        EXPECT_EQ(cachedWording(*database, brief())->has_value(),
                  words != troubles[0].second && words != troubles[1].second);
        server.forgetRequests();
        server.script(replies);
        const WordedCards worded = word();
        EXPECT_TRUE(worded.byModel.empty());
        EXPECT_THAT(worded.note.toStdString(), HasSubstr(words));
        EXPECT_EQ(server.requests().size(), replies.size());
    }

    Result<ModelEndpoint> impatient = modelEndpoint(*database);
    impatient->policy.total = std::chrono::milliseconds(50);
    server.script({{.delivery = Delivery::Silent}});
    EXPECT_THAT(wordCards(*database, brief(), impatient, {})->note.toStdString(), HasSubstr("too long"));

    set("llm_provider", "none");
    EXPECT_EQ(cardsByModel().at("written_by"), "rules");
    EXPECT_THAT(cardsByModel().at("wording_note").dump(), HasSubstr("No language model"));
}

TEST_F(Wording, AKeyGoesOnlyToTheServerThatItWasSavedFor)
{
    ASSERT_TRUE(saveModelKey(*database, " sk-first\n"));
    ASSERT_TRUE(testModel(*database, {}));
    EXPECT_EQ(server.requests().at(0).header("authorization"), "Bearer sk-first");

    const FakeServer other(faithfulModel);
    set("llm_url", other.url());
    EXPECT_EQ(listModels(*database, {}).value(), (QStringList{"small", "large"}));
    EXPECT_EQ(other.requests().at(0).header("authorization"), "");
}

} // namespace debrief::test
