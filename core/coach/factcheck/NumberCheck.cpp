#include "coach/factcheck/Checks.h"
#include "coach/factcheck/Phrases.h"
#include "coach/factcheck/Place.h"
#include "domain/Lengths.h"

#include <algorithm>

namespace debrief::check {
namespace {

/// No rounding or hedge may move a number by more than this share of itself.
constexpr double loosestShare = 0.1;

struct QuantityWords {
    Quantity quantity;
    Phrase words;
};

const std::vector<QuantityWords>& quantityWords()
{
    static const std::vector<QuantityWords> rows{
        {Quantity::Form, Phrase("tsb|form|balance", "フォーム|調子")},
        {Quantity::Load, Phrase("tss|load|ctl|atl|fitness", "負荷|フィットネス|体力")},
        {Quantity::Milliseconds, Phrase("hrv|variability|contact", "心拍変動|接地")},
        {Quantity::HeartRate, Phrase("hr|lthr|heart[ -]rate|pulse|bpm|beats?", "心拍(?!変動)数?|脈|拍")},
        {Quantity::Power, Phrase("power|np|ftp|w|watts", "パワー|出力|ワット")},
        {Quantity::Count, Phrase("workouts?|sessions?|planned|last|repeats|reps", "回|本")},
    };
    return rows;
}

/// The quantity that is named right before a bare number, as in "TSB is -12".
std::optional<Quantity> labelOf(const QString& before)
{
    static const Phrase link(R"(\)?(?: (?:is|was|of|at|sits|stands|now|about|around))*[ :=(はが]*$)");
    const QString head = before.left(before.indexOf(link));
    for (const QuantityWords& row : quantityWords()) {
        for (const QRegularExpressionMatch& match : row.words.globalMatch(head)) {
            if (match.capturedEnd() == head.size()) {
                return row.quantity;
            }
        }
    }
    return std::nullopt;
}

/// The values, in the mention's own unit, that it is a fair way to write.
ValueRange fairRange(const Mention& mention, const Fact& fact, const Unit& unit)
{
    const double size = std::abs(mention.value);
    const bool isCoarse = fact.quantity == Quantity::Duration || fact.quantity == Quantity::Distance ||
                          fact.quantity == Quantity::Days || (fact.quantity == Quantity::Pace && unit.scale > 30);
    const double half = isCoarse ? std::min(mention.step / 2, loosestShare * size) : mention.step / 2;
    ValueRange range{mention.value - half, mention.value + half};
    if (fact.quantity == Quantity::Duration && unit.scale == secondsPerMinute && fact.role != Role::Plan) {
        range.high = mention.value + mention.step * 0.999; // 47:36 is also called 47 minutes.
    }
    if (fact.role == Role::Limit || fact.role == Role::Noise || fact.quantity == Quantity::Zone ||
        (fact.role == Role::Plan && fact.quantity != Quantity::Pace && fact.quantity != Quantity::Power)) {
        return range;
    }
    // A hedge reaches to the next round number: "about 150" covers 148, and "about 149" does not.
    const double roundness = std::fmod(size, 10) == 0 ? 10 : (std::fmod(size, 5) == 0 ? 5 : mention.step);
    const double reach = fact.quantity == Quantity::Percent ? 3 : std::min(roundness / 2, loosestShare * size);
    const double lean = std::max(reach, std::min(mention.step * 0.99, 2 * loosestShare * size));
    switch (mention.hedge) {
    case Hedge::About:
        return {std::min(range.low, mention.value - reach), std::max(range.high, mention.value + reach)};
    case Hedge::Over:
        return {isCoarse ? mention.value : range.low, std::max(range.high, mention.value + lean)};
    case Hedge::Under:
        return {std::min(range.low, mention.value - lean), isCoarse ? mention.value : range.high};
    case Hedge::Within:
        return {fact.role == Role::Change ? 0 : range.low, range.high};
    case Hedge::None:
        break;
    }
    return range;
}

bool bearsOut(const Fact& fact, const Mention& mention, const Unit& unit)
{
    constexpr double slack = 1e-6;
    if (fact.quantity != unit.quantity) {
        return false;
    }
    double value = (fact.value - unit.offset) / unit.scale;
    // Words may carry the sign of a change, but never that of form.
    if (!mention.isSigned &&
        (fact.role == Role::Change || (fact.role <= Role::Stated && fact.quantity != Quantity::Form))) {
        value = std::abs(value);
    }
    const ValueRange range = fairRange(mention, fact, unit);
    return range.low - slack <= value && value <= range.high + slack;
}

std::vector<Unit> unitsOfBareNumber(const Mention& mention, const QString& sentence, const FactSheet& sheet)
{
    if (const auto label = labelOf(sentence.left(mention.start))) {
        return sheet.card ? std::vector<Unit>{{*label}} : std::vector<Unit>{{*label}, {Quantity::Other}};
    }
    std::vector<Unit> units{{Quantity::Other}};
    for (const QuantityWords& row : quantityWords()) {
        if (row.words.isIn(sentence)) {
            units.push_back({row.quantity});
        }
    }
    if (sheet.card == CardKind::HeartRate) {
        units.push_back({Quantity::HeartRate});
    } else if (sheet.card == CardKind::Status || mention.isSigned) {
        units.push_back({Quantity::Form});
    }
    return units;
}

} // namespace

std::vector<Unit> unitsOf(const Mention& mention, const QString& sentence, const FactSheet& sheet)
{
    if (mention.units.empty()) {
        return unitsOfBareNumber(mention, sentence, sheet);
    }
    std::vector<Unit> units = mention.units;
    static const Phrase ofPace("pace|faster|slower|quicker|miles", "ペース|速|遅");
    const bool mayBePace = units.front().scale < secondsPerMinute || ofPace.isIn(sentence.mid(mention.end, 8));
    if (units.front().quantity == Quantity::Duration && mayBePace) {
        // "5:30" and "12 seconds faster" are paces, for the athlete's own distance unless the sentence names another.
        const double metres = sentence.contains("マイルあたり") ? metresPerMile : sheet.paceDistanceM;
        units.push_back({Quantity::Pace, units.front().scale * 1000 / metres});
    }
    return units;
}

bool follows(const Mention& mention, const QString& sentence, const FactSheet& sheet)
{
    const Place place(mention, sentence, sheet);
    return std::ranges::any_of(unitsOf(mention, sentence, sheet), [&](const Unit& unit) {
        return std::ranges::any_of(
            sheet.facts, [&](const Fact& fact) { return bearsOut(fact, mention, unit) && place.admits(fact); });
    });
}

void checkNumbers(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    static const Phrase listMark(R"(^\d\d?[.)](?: |$))");
    for (const Mention& mention : mentionsIn(sentence)) {
        const bool numbersAList = mention.start == 0 && listMark.isIn(sentence);
        if (!numbersAList && !follows(mention, sentence, sheet)) {
            faults.push_back({FaultKind::WrongNumber, sentence.mid(mention.start, mention.end - mention.start)});
        }
    }
}

} // namespace debrief::check
