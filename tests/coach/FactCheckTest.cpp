#include "coach/factcheck/FactCheck.h"

#include "coach/Scenes.h"
#include "coach/factcheck/Mentions.h"
#include "coach/factcheck/Phrases.h"
#include "support/Speaking.h"

#include <QFile>

#include <gmock/gmock.h>

#include <iostream>

namespace debrief::test {
namespace {

using check::CardKind;
using check::Quantity;

struct Tally {
    int count = 0;
    int rejected = 0;
};

/// With the draft in the language of the text, as a model would have been given it.
check::Faults faultsOf(const QString& text, const Scene& scene, CardKind card)
{
    static const QRegularExpression kana("[ぁ-ん]");
    const Speaking speaking(text.contains(kana) ? Language::Japanese : Language::English);
    return check::checkCard(text, scene.sheetFor(card));
}

/// Checks each reply of a file, prints those that it gets wrong, and counts by label.
std::map<QString, Tally> tallyReplies(const char* name)
{
    QFile file(QStringLiteral(DEBRIEF_REPLIES_DIR "/%1.txt").arg(name));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly | QIODevice::Text));
    std::map<QString, Tally> tallies;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith('#')) {
            continue;
        }
        const QStringList fields = line.split('|');
        const bool isSound = fields.at(2) == "sound";
        const check::Faults faults =
            faultsOf(fields.at(3), scenes().at(fields.at(0)), fromKey<CardKind>(fields.at(1)).value());
        for (const QString& label : isSound ? QStringList{"sound"} : QStringList{"faulty", fields.at(2)}) {
            ++tallies[label].count;
            tallies[label].rejected += faults.empty() ? 0 : 1;
        }
        if (isSound != faults.empty()) {
            std::cout << (isSound ? "rejected: " : "let through: ") << line.toStdString() << '\n';
            for (const check::Fault& fault : faults) {
                std::cout << "    " << keyOf(fault.kind) << ": " << fault.words.toStdString() << '\n';
            }
        }
    }
    for (const auto& [label, tally] : tallies) {
        std::cout << name << ", " << label.toStdString() << ": " << tally.rejected << " of " << tally.count
                  << " rejected\n";
    }
    return tallies;
}

class FactCheckRates : public testing::TestWithParam<const char*> {};

} // namespace

TEST_P(FactCheckRates, CatchesEveryWrongNumberAndRejectsFewSoundReplies)
{
    auto tallies = tallyReplies(GetParam());
    EXPECT_EQ(tallies["sound"].count, tallies["faulty"].count);
    EXPECT_EQ(tallies["wrong_number"].rejected, tallies["wrong_number"].count);
    EXPECT_LT(tallies["sound"].rejected, 0.05 * tallies["sound"].count);
    EXPECT_GT(tallies["faulty"].rejected, 0.85 * tallies["faulty"].count);
}

INSTANTIATE_TEST_SUITE_P(Replies, FactCheckRates, testing::Values("development", "held-out-1", "held-out-2"));

// The checker is never mended on this set, so it estimates the rates for new wording.
TEST(FactCheck, RatesOnBlindRepliesAreFarBetterThanChance)
{
    auto tallies = tallyReplies("held-out-3");
    EXPECT_LT(tallies["sound"].rejected, 0.2 * tallies["sound"].count);
    EXPECT_GT(tallies["faulty"].rejected, 0.6 * tallies["faulty"].count);
}

TEST(FactCheck, ReadsANumberHoweverItIsWritten)
{
    const std::vector<std::tuple<const char*, Quantity, double>> spellings{
        {"one hundred and forty-eight beats a minute", Quantity::HeartRate, 148},
        {"one forty-eight bpm", Quantity::HeartRate, 148},
        {"百四十八拍", Quantity::HeartRate, 148},
        {"１４８ｂｐｍ", Quantity::HeartRate, 148},
        {"ten point two kilometres", Quantity::Distance, 10'200},
        {"10,2 km", Quantity::Distance, 10'200},
        {"10,200 metres", Quantity::Distance, 10'200},
        {"十点二キロ", Quantity::Distance, 10'200},
        {"an hour and a half", Quantity::Duration, 5400},
        {"1 h 30 min", Quantity::Duration, 5400},
        {"1:30:00", Quantity::Duration, 5400},
        {"一時間半", Quantity::Duration, 5400},
        {"five and a half hours", Quantity::Duration, 19'800},
        {"5:30 min/km", Quantity::Pace, 330},
        {"5'30\"/km", Quantity::Pace, 330},
        {"5分30秒/km", Quantity::Pace, 330},
        {"five minutes and thirty seconds per kilometre", Quantity::Pace, 330},
        {"8:51 per mile", Quantity::Pace, 329.95},
        {"1:45/100m", Quantity::Pace, 1050},
        {"時速30キロ", Quantity::Speed, 8.33},
        {"86°F", Quantity::Temperature, 30},
        {"四割", Quantity::Percent, 40},
        {"Z3", Quantity::Zone, 3},
        {"June 24th", Quantity::Date, 624},
        {"2026年6月24日", Quantity::Date, 624},
    };
    for (const auto& [text, quantity, value] : spellings) {
        const auto mentions = check::mentionsIn(check::normalised(text));
        ASSERT_EQ(mentions.size(), 1) << text;
        const check::Unit unit = mentions[0].units.at(0);
        EXPECT_EQ(unit.quantity, quantity) << text;
        EXPECT_NEAR(mentions[0].value * unit.scale + unit.offset, value, 0.01) << text;
    }
}

TEST(FactCheck, SeesNoNumberInWordsThatOnlyLookLikeOne)
{
    for (const char* text : {"One to enjoy, and a good one for VO2.", "The second half held.",
                             "十分に休み、一定のペースで一緒に。", "11月は、1拍あたりで見ると順調です。"}) {
        EXPECT_TRUE(check::mentionsIn(check::normalised(text)).empty()) << text;
    }
}

TEST(FactCheck, TakesExactlyOneValueForEachFigure)
{
    const Scene& scene = scenes().at("tired");
    const auto passing = [&](CardKind card, const QString& sentence, int first, int last) {
        std::vector<int> values;
        for (int value = first; value <= last; ++value) {
            if (faultsOf(sentence.arg(value), scene, card).empty()) {
                values.push_back(value);
            }
        }
        return values;
    };
    using testing::ElementsAre;
    EXPECT_THAT(passing(CardKind::HeartRate, "You averaged %1 bpm.", 100, 200), ElementsAre(156));
    EXPECT_THAT(passing(CardKind::HeartRate, "That is above your usual %1 bpm.", 100, 200), ElementsAre(145));
    EXPECT_THAT(passing(CardKind::Status, "TSBは%1です。", -30, 30), ElementsAre(-14));
    EXPECT_THAT(passing(CardKind::Performance, "You were %1 seconds slower.", 1, 59), ElementsAre(17));
    EXPECT_THAT(passing(CardKind::HeartRate, "That is %1 beats above your usual.", 1, 200), ElementsAre(11));
    EXPECT_THAT(passing(CardKind::HeartRate, "Easy is up to %1 bpm.", 150, 160), ElementsAre(152));
    EXPECT_THAT(passing(CardKind::HeartRate, "心拍数は、いつも%1 bpmです。", 1, 200), ElementsAre(145));
    EXPECT_THAT(passing(CardKind::HeartRate, "いつもの%1 bpmより高めでした。", 1, 200), ElementsAre(145));
    EXPECT_THAT(passing(CardKind::HeartRate, "いつもの145 bpmより%1拍高めでした。", 1, 200), ElementsAre(11));
    EXPECT_THAT(passing(CardKind::HeartRate, "いつもの145 bpmに対して、今日は%1 bpmでした。", 140, 160),
                testing::Not(testing::Contains(145)));
    EXPECT_THAT(passing(CardKind::Status, "It was %1 a week before!", -30, 30), ElementsAre(-6));
    EXPECT_THAT(passing(CardKind::HeartRate, "%1 bpmで、イージーにしては低めです。", 156, 156), testing::IsEmpty());
    EXPECT_THAT(passing(CardKind::Tomorrow, "Run easy for %1 minutes.", 10, 120), ElementsAre(30));
}

TEST(FactCheck, PassesEverySentenceOfDebriefsOwnOnceItIsReworded)
{
    std::map<QString, Scene> cases = scenes();
    for (const FlagKind kind : allOf<FlagKind>()) {
        Outlook& outlook = (cases[keyOf(kind)] = scenes().at("repeats")).context.outlook;
        outlook.situation.recovery = scenes().at("tired").context.outlook.situation.recovery;
        outlook.situation.recovery->restingTrend = PulseTrend::Up;
        outlook.situation.flags = {{kind, 3, 30, 21}};
        outlook.prescription.reason = kind >= FlagKind::LongRunGap ? PlanReason::AfterHardDay : PlanReason::CautionFlag;
    }
    for (const Language language : {Language::English, Language::Japanese}) {
        const Speaking speaking(language);
        for (const auto& [name, scene] : cases) {
            for (const CardKind card : allOf<CardKind>()) {
                const check::FactSheet sheet = scene.sheetFor(card);
                // A sentence that is copied whole is not checked at all.
                const QString text = sheet.draft.section('\n', 0, 0)
                                         .replace("。", "ね。")
                                         .replace(QRegularExpression(R"(\.(?= |$))"), "!");
                for (const check::Fault& fault : text.isEmpty() ? check::Faults() : check::checkCard(text, sheet)) {
                    ADD_FAILURE() << name.toStdString() << ": " << fault.words.toStdString() << " in "
                                  << text.toStdString();
                }
            }
        }
    }
}

TEST(FactCheck, TellsThePaceRunFromThePaceOnTheFlat)
{
    Scene hilly = scenes().at("steady");
    hilly.context.outing.speedMps = 1000.0 / 400;
    for (const char* sound :
         {"Up the hills at 6:40 /km, worth 5:28 /km on the flat!", "6:40/kmで、平地なら5:28/kmです。"}) {
        EXPECT_TRUE(faultsOf(sound, hilly, CardKind::Performance).empty()) << sound;
    }
    for (const char* wrong : {"You ran at 5:28 /km.", "平地なら6:40/kmです。", "坂で自己ベストです。"}) {
        EXPECT_FALSE(faultsOf(wrong, hilly, CardKind::Performance).empty()) << wrong;
    }
}

TEST(FactCheck, VouchesForNoScriptThatItCannotRead)
{
    const Scene& scene = scenes().at("tired");
    EXPECT_FALSE(check::checkCard("Ты бежал быстрее обычного.", scene.sheetFor(CardKind::Performance)).empty());
    const Speaking speaking(Language::Japanese);
    EXPECT_FALSE(check::checkCard("今天比平时快。", scene.sheetFor(CardKind::Performance)).empty());
}

TEST(FactCheck, RefusesMarkupLinksAndEndlessText)
{
    const check::FactSheet sheet = scenes().at("steady").sheetFor(CardKind::Performance);
    for (const QString& text :
         QStringList{" ", "A <b>good</b> run.", "See https://example.org.", QString(100'000, '9')}) {
        EXPECT_EQ(check::checkCard(text, sheet).at(0).kind, check::FaultKind::Malformed);
    }
}

TEST(FactCheck, AllowsNoAdviceWhereItIsWithheld)
{
    check::FactSheet sheet = scenes().at("steady").sheetFor(CardKind::Status);
    const QString text = "You are ready for a tempo tomorrow.";
    EXPECT_TRUE(check::checkCard(text, sheet).empty());
    sheet.advice.reset();
    EXPECT_FALSE(check::checkCard(text, sheet).empty());
    EXPECT_FALSE(check::checkCard("There are no warnings.", sheet).empty());
}

} // namespace debrief::test
