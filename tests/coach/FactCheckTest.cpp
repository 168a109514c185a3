#include "coach/factcheck/FactCheck.h"

#include "coach/Scenes.h"
#include "coach/factcheck/Claims.h"
#include "support/Speaking.h"

#include <QFile>
#include <QRegularExpression>

#include <gmock/gmock.h>

#include <iostream>

namespace debrief::test {
namespace {

using check::CardKind;
using check::FaultKind;
using testing::ElementsAre;

/// With the draft in the language of the text, as a model would have been given it.
check::Draft draftFor(const QString& text, const QString& scene, CardKind card)
{
    static const QRegularExpression kana("[ぁ-ん]");
    const Speaking speaking(text.contains(kana) ? Language::Japanese : Language::English);
    return scenes().at(scene).draftOf(card);
}

std::vector<FaultKind> faultsOf(const QString& text, const QString& scene, CardKind card)
{
    std::vector<FaultKind> kinds;
    for (const check::Fault& fault : check::checkCard(text, draftFor(text, scene, card))) {
        kinds.push_back(fault.kind);
    }
    return kinds;
}

struct LabelledReply {
    QString label;
    QString text;
    check::Draft draft;
};

std::vector<LabelledReply> repliesIn(const char* name)
{
    QFile file(QStringLiteral(DEBRIEF_REPLIES_DIR "/%1.txt").arg(name));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly | QIODevice::Text));
    std::vector<LabelledReply> replies;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (const QStringList fields = line.split('|'); !line.startsWith('#')) {
            replies.push_back({fields.at(2), fields.at(3),
                               draftFor(fields.at(3), fields.at(0), fromKey<CardKind>(fields.at(1)).value())});
        }
    }
    return replies;
}

} // namespace

// The counts are those of docs/accuracy.md. A change to the checker that moves them needs new replies to measure on.
TEST(FactCheck, HasThePublishedRates)
{
    using Counts = std::map<std::string, std::pair<int, int>>;
    Counts refusedOfAll;
    for (const auto& [label, text, draft] : repliesIn("held-out")) {
        const check::Faults faults = check::checkCard(text, draft);
        auto& [refused, all] = refusedOfAll[label.toStdString()];
        refused += faults.empty() ? 0 : 1;
        ++all;
        if (faults.empty() != (label == "sound")) {
            std::cout << (QStringList{label, text} + check::objectionsTo(faults)).join(" | ").toStdString() << '\n';
        }
    }
    EXPECT_EQ(refusedOfAll, (Counts{{"own_figure", {15, 16}},
                                    {"bad_placeholder", {7, 8}},
                                    {"misplaced_figure", {13, 16}},
                                    {"wrong_direction", {11, 14}},
                                    {"wrong_advice", {9, 10}},
                                    {"cause", {3, 5}},
                                    {"invented", {8, 11}},
                                    {"sound", {7, 80}}}));
}

TEST(FactCheck, TellsSoundFromFaultyInTheRepliesThatItWasFittedTo)
{
    for (const auto& [label, text, draft] : repliesIn("development")) {
        EXPECT_EQ(check::checkCard(text, draft).empty(), label == "sound") << text.toStdString();
    }
}

TEST(FactCheck, CatchesTheKnownFaults)
{
    for (const auto& [label, text, draft] : repliesIn("known-faults")) {
        const QStringList trusted = QStringList{check::filledIn(draft.text, draft.placeholders)} + draft.shownBeside;
        EXPECT_FALSE(check::checkClaims(text, trusted.join('\n'), draft.card).empty()) << text.toStdString();
    }
}

TEST(FactCheck, RefusesAFigureHoweverItIsWritten)
{
    for (const char* text : {"It was 10.2 km.",
                             "It was １４８.",
                             "It was ١٤٨.",
                             "It was १४८.",
                             "A ½ mile.",
                             "A good 10K.",
                             "In Z3.",
                             "On June 24th.",
                             "Forty-eight beats.",
                             "A hundred.",
                             "T\u200bwelve laps.",
                             "One hour.",
                             "A full minute faster.",
                             "Half an hour.",
                             "In zone one.",
                             "Your load has doubled.",
                             "Your third run.",
                             "百四十八拍でした。",
                             "一時間半でした。",
                             "十分間走りました。",
                             "三十分です。",
                             "四割です。",
                             "半分です。",
                             "ゾーン一です。"}) {
        const check::Faults faults = check::checkFigures(text, {});
        EXPECT_TRUE(!faults.empty() && faults.front().kind == FaultKind::OwnFigure) << text;
    }
}

TEST(FactCheck, SeesNoFigureInWordsThatOnlyLookLikeOne)
{
    for (const char* text :
         {"One to enjoy, and often a good one.", "The second half held, a week after the half marathon.",
          "十分に休み、一定のペースで一緒に。", "もう一度、一歩ずつ。まずは治すことが第一です。"}) {
        EXPECT_TRUE(check::checkFigures(text, {}).empty()) << text;
    }
}

TEST(FactCheck, APlaceholderTakesTheWholeFigureWithItsUnit)
{
    const std::vector<std::array<const char*, 3>> figures{
        {"You ran 10.2\u00a0km at last.", "distance", "10.2\u00a0km"},
        {"That is 14 s a km faster.", "gap_in_pace", "14 s a km"},
        {"1kmあたり14秒速いです。", "gap_in_pace", "1kmあたり14秒"},
        {"Your usual is 1:45 /100m.", "usual_pace", "1:45 /100m"},
        {"After only 5 h 30 min of sleep.", "sleep_duration", "5 h 30 min"},
        {"ライドは1時間30分でした。", "duration", "1時間30分"},
        {"Repeats in 84 to 87 s.", "duration", "84 to 87 s"},
        {"Keep to zones 1 and 2.", "zone", "zones 1 and 2"},
        {"Up from -12 a week before.", "earlier_number", "-12"},
        {"Go easy for two days.", "period", "two days"},
        {"It was on Thu 25 Jun 2026.", "date", "Thu 25 Jun 2026"},
        {"ベストの日は2026年6月25日(木)です。", "date", "2026年6月25日(木)"}};
    for (const auto& [text, name, figure] : figures) {
        const check::Draft draft = check::draftOf(CardKind::Performance, text, {});
        EXPECT_EQ(draft.placeholders, (check::Placeholders{{name, figure}})) << draft.text.toStdString();
        EXPECT_EQ(check::filledIn(draft.text, draft.placeholders), text);
    }
}

TEST(FactCheck, APlaceholderCannotBeInventedOrGivenAnotherUnit)
{
    for (const char* text :
         {"You ran {cadence}.", "You ran {distance.", "You ran ｛distance｝.", "You ran {heart_rate}."}) {
        EXPECT_THAT(faultsOf(text, "steady", CardKind::Performance), ElementsAre(FaultKind::UnknownPlaceholder))
            << text;
    }
    for (const char* text : {"You ran {distance} miles.", "At {pace} per mile.", "At minus {pace}.",
                             "At {distance}{pace}.", "{distance}マイルでした。"}) {
        EXPECT_THAT(faultsOf(text, "steady", CardKind::Performance), ElementsAre(FaultKind::AddedUnit)) << text;
    }
}

TEST(FactCheck, ARightPlaceholderInTheWrongPlaceIsRefused)
{
    for (const char* text :
         {"You averaged {usual_heart_rate}.", "Your usual is {heart_rate}.", "Easy is up to {heart_rate}.",
          "That is {heart_rate} above your usual.", "平均は{usual_heart_rate}でした。", "いつもは{heart_rate}です。"}) {
        EXPECT_THAT(faultsOf(text, "tired", CardKind::HeartRate), ElementsAre(FaultKind::MisplacedFigure)) << text;
    }
    for (const char* text : {"Against your usual {usual_heart_rate}, you averaged {heart_rate}.",
                             "平均{heart_rate}で、いつもより{gap_in_heart_rate}高めでした。"}) {
        EXPECT_THAT(faultsOf(text, "tired", CardKind::HeartRate), ElementsAre()) << text;
    }
}

TEST(FactCheck, TellsThePaceRunFromThePaceOnTheFlat)
{
    const check::Draft draft =
        check::draftOf(CardKind::Performance, "You ran at 6:40 /km, worth 5:28 /km on the flat.", {});
    EXPECT_TRUE(check::checkCard("Up the hills at {pace}: {flat_pace} on level ground!", draft).empty());
    EXPECT_FALSE(check::checkCard("You ran at {flat_pace}.", draft).empty());
    EXPECT_FALSE(check::checkCard("That is {pace} on the flat.", draft).empty());
}

TEST(FactCheck, FiguresOfOneKindKeepTheirOrder)
{
    const check::Draft draft = check::draftOf(CardKind::Performance, "Halves of 1:34:00 and 1:52:00.", {});
    EXPECT_TRUE(check::checkCard("Out in {time}, back in {time_2}.", draft).empty());
    EXPECT_FALSE(check::checkCard("Out in {time_2}, back in {time}.", draft).empty());
}

TEST(FactCheck, PassesEveryDraftOfDebriefsOwn)
{
    std::map<QString, Scene> cases = scenes();
    for (const FlagKind kind : allOf<FlagKind>()) {
        Outlook& outlook = (cases[keyOf(kind)] = scenes().at("repeats")).context.outlook;
        outlook.situation.flags = {{kind, 3, 30, 21}};
    }
    for (const Language language : {Language::English, Language::Japanese}) {
        const Speaking speaking(language);
        for (const auto& [name, scene] : cases) {
            for (const CardKind card : allOf<CardKind>()) {
                const check::Draft draft = scene.draftOf(card);
                EXPECT_TRUE(draft.text.isEmpty() || check::checkCard(draft.text, draft).empty())
                    << draft.text.toStdString();
            }
        }
    }
}

TEST(FactCheck, VouchesForNoScriptThatItCannotRead)
{
    EXPECT_THAT(faultsOf("Ты бежал быстрее обычного.", "tired", CardKind::Performance),
                ElementsAre(FaultKind::Malformed));
    const Speaking speaking(Language::Japanese);
    EXPECT_FALSE(check::checkCard("今天比平时快。", scenes().at("tired").draftOf(CardKind::Performance)).empty());
}

TEST(FactCheck, RefusesMarkupLinksAndEndlessText)
{
    for (const QString& text :
         QStringList{" ", "A <b>good</b> run.", "See https://example.org.", QString(100'000, '9')}) {
        EXPECT_THAT(faultsOf(text, "steady", CardKind::Performance), ElementsAre(FaultKind::Malformed));
    }
}

// Where the advice is withheld from the model, only these passages are worded.
TEST(FactCheck, AllowsNoAdviceOnACardThatReviews)
{
    EXPECT_THAT(faultsOf("You are ready for more tomorrow.", "steady", CardKind::Status),
                ElementsAre(FaultKind::WrongAdvice));
    EXPECT_THAT(faultsOf("There are no warnings.", "steady", CardKind::Status), ElementsAre(FaultKind::WrongVerdict));
}

} // namespace debrief::test
