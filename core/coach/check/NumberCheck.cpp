#include "coach/check/Checks.h"
#include "coach/check/Phrases.h"
#include "coach/wording/Lengths.h"

#include <algorithm>

namespace debrief::check {
namespace {

/// No rounding or hedge may move a number by more than this share of itself.
constexpr double loosestShare = 0.1;

/// How far from a number a word can still be about it.
constexpr qsizetype nearChars = 32;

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

/// The words round one number, which say whose it is.
class Place {
public:
    Place(const Mention& mention, const QString& sentence, const FactSheet& sheet)
        : m_sentence(sentence)
        , m_before(sentence.left(mention.start))
        , m_isAboutPlan(sheet.card == CardKind::Tomorrow || sheet.card == CardKind::EyesOn)
    {
        static const Phrase stop(
            R"([,;:、—\d]|\b(?:than|and|but|against|versus|vs|compared|above|below|with|to)\b|より)");
        m_after = sentence.mid(mention.end);
        m_soonAfter = m_after.left(m_after.indexOf(stop)).left(nearChars);
        m_clauseBefore = clausesOf(m_before + '#').last();
    }

    [[nodiscard]] bool admits(Role role) const
    {
        static const Phrase earlier("last|previous|prior|earlier|before|ago|from|was|were|past|recent|recently|"
                                    "(?:mon|tues|wednes|thurs|fri|satur|sun)day",
                                    "→|->|前|先週|直近|最近|過去|から");
        static const Phrase limit(
            "threshold|lthr|ftp|max|maximum|limit|cap|ceiling|tops?|target|goal|need|needed|range|"
            "up to|under|below|above|over|beyond|past|keep|stay|aim|should|ends|belongs?|"
            "back to|towards?|more than|line",
            "閾値|しきい|上限|下限|最大|目標|目安|必要|範囲|以[上下内]|まで|未満|超え|抑え|保[ちっつ]");
        static const Phrase atLeast(R"(^(?:\+| or (?:above|higher|more|harder)| and (?:above|up)))");
        static const Phrase noise("within|threshold|noise|under|less than|margin|meaningful|significant|counts?",
                                  "以内|範囲|未満|誤差|閾値|しきい|基準");
        static const Phrase week("week\\w*|averag\\w+|a night|per night|nights|debt|lately|about|around",
                                 "週|平均|負債|不足|最近|1?晩あたり|約");
        switch (role) {
        case Role::Any:
            return true;
        case Role::Stated:
            return !isCalledUsual() && !isCalledOwn();
        case Role::Workout:
            return !isClaimedForThePast() && (m_isAboutPlan ? speaksOfToday(m_sentence) : !isPlanned());
        case Role::Present:
            return !isClaimedForThePast();
        case Role::Week:
            return !isCalledUsual() && (week.isIn(m_clauseBefore.right(nearChars)) || week.isIn(m_soonAfter));
        case Role::Usual:
            return isCued(usualWords());
        case Role::Earlier:
            return isCued(earlier) && !isCalledUsual() && !isCalledOwn();
        case Role::Change:
            return isDifference();
        case Role::Noise:
            return noise.isIn(m_clauseBefore) || noise.isIn(m_soonAfter);
        case Role::Limit:
            return !isCalledUsual() && (limit.isIn(m_clauseBefore) || limit.isIn(m_soonAfter) || atLeast.isIn(m_after));
        case Role::Plan:
            break;
        }
        return m_isAboutPlan || speaksOfTomorrow(m_sentence);
    }

private:
    [[nodiscard]] bool isCued(const Phrase& cue) const { return cue.isIn(m_before) || cue.isIn(m_soonAfter); }
    [[nodiscard]] bool isPlanned() const { return speaksOfTomorrow(m_clauseBefore) || speaksOfTomorrow(m_soonAfter); }

    [[nodiscard]] bool isCalledUsual() const
    {
        static const Phrase usual(
            R"((?:(?<!than |as |above |below )\b(?:usual|typical|median|baseline|norm))"
            R"((?: (?:easy|tempo|long|run|pace|heart|rate|hr|power|for|this|kind|of|workout|is|)"
            R"(about|around|roughly))* \(?|(?:いつも|普段|通常|平常時?)[のは(](?:約|平均|ペース|心拍数?)*)$)");
        return usual.isIn(m_before);
    }

    [[nodiscard]] bool isCalledOwn() const
    {
        static const Phrase own(R"(\b(?:(?:rate|hr|pulse|pace|power) was|averaged|today's|is(?: now)?) (?:about )?$)");
        static const Phrase other("last|previous|prior|earlier|before|ago", "前");
        return own.isIn(m_before) && !other.isIn(m_clauseBefore) && !other.isIn(m_soonAfter);
    }

    [[nodiscard]] bool isClaimedForThePast() const
    {
        static const Phrase from(R"((?:\b(?:up|down) from |(?:先週|週間前)[のは])$)");
        return isCalledUsual() || from.isIn(m_before);
    }

    [[nodiscard]] bool isDifference() const
    {
        static const Phrase before(
            R"((?:\b(?:by|within|up|down|rose|fell|dropped|climbed|gained|lost|improved|)"
            R"((?:gap|difference|rise|drop|gain|change)(?: of| is| was)?) |[(+]|差は?|より[^、]{0,8}|)"
            R"(比べて?[^、]{0,8})(?:just |only |about |around |roughly |nearly |some |わずか|約)*$)");
        static const Phrase after(
            R"(^(?: \w+){0,2}? (?:\w+er|above|below|over|under|more|less|off|of your|up|down|ahead|)"
            R"(behind|from|short|gap|difference|rise|drop|gain|improvement|increase|change)\b|)"
            R"(^[^、]{0,5}(?:速|遅|高|低|上|下|差|改善|向上|以内))");
        return before.isIn(m_before) || after.isIn(m_after);
    }

    const QString& m_sentence;
    QString m_before;
    QString m_clauseBefore;
    QString m_after;
    QString m_soonAfter;
    bool m_isAboutPlan;
};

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
            sheet.facts, [&](const Fact& fact) { return bearsOut(fact, mention, unit) && place.admits(fact.role); });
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
