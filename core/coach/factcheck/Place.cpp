#include "coach/factcheck/Place.h"

#include "coach/factcheck/Phrases.h"

namespace debrief::check {
namespace {

/// How far from a number a word can still be about it.
constexpr qsizetype nearChars = 32;

} // namespace

Place::Place(const Mention& mention, const QString& sentence, const FactSheet& sheet)
    : m_sentence(sentence)
    , m_before(sentence.left(mention.start))
    , m_clauseBefore(clausesOf(m_before + '#').last())
    , m_after(sentence.mid(mention.end))
    , m_isSigned(mention.isSigned)
    , m_isAboutPlan(sheet.card == CardKind::Tomorrow || sheet.card == CardKind::EyesOn)
{
    static const Phrase stop(R"([,;:、—\d]|\b(?:than|and|but|against|versus|vs|compared|above|below|with|to)\b|より)");
    m_soonAfter = m_after.left(m_after.indexOf(stop)).left(nearChars);
}

bool Place::admits(const Fact& fact) const
{
    // "10 km faster than usual" is a distance, but "10 beats higher" is no heart rate.
    const bool isCompared = fact.quantity == Quantity::HeartRate || fact.quantity == Quantity::Power ||
                            fact.quantity == Quantity::Pace || fact.quantity == Quantity::Milliseconds;
    const bool isLevel =
        fact.role != Role::Any && fact.role != Role::Stated && fact.role != Role::Change && fact.role != Role::Noise;
    return !(isCompared && isLevel && isCalledChange()) && suitsRole(fact.role);
}

bool Place::suitsRole(Role role) const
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
    static const Phrase graded("flat|grade\\w*|gap|hills?|adjust\\w+|worth|equivalent",
                               "→|->|平地|平坦|換算|補正|相当");
    const auto isCued = [this](const Phrase& cue) { return cue.isIn(m_before) || cue.isIn(m_soonAfter); };
    switch (role) {
    case Role::Any:
        return true;
    case Role::Stated:
        return !isCalledUsual() && !isCalledOwn();
    case Role::Workout:
        return suitsWorkout();
    case Role::Graded:
        // It is the graded pace that is compared with the usual.
        return !isCalledPast() && (isCued(graded) || usualWords().isIn(m_sentence));
    case Role::Present:
        return !isCalledPast();
    case Role::Week:
        return !isCalledUsual() && (week.isIn(m_clauseBefore.right(nearChars)) || week.isIn(m_soonAfter));
    case Role::Usual:
        return isCued(usualWords()) && !isCalledTodays();
    case Role::Earlier:
        return isCued(earlier) && !isCalledUsual() && !isCalledOwn() && !isCalledTodays();
    case Role::Change:
        return suitsChange();
    case Role::Noise:
        return noise.isIn(m_clauseBefore) || noise.isIn(m_soonAfter);
    case Role::Limit:
        return !isCalledUsual() && (limit.isIn(m_clauseBefore) || limit.isIn(m_soonAfter) || atLeast.isIn(m_after));
    case Role::Plan:
        break;
    }
    return m_isAboutPlan || speaksOfTomorrow(m_sentence);
}

bool Place::suitsWorkout() const
{
    static const Phrase limitOrGraded(
        R"((?:\b(?:easy is up to|(?:limit|cap|ceiling|threshold) (?:is|of)|worth) |(?:目安|上限|閾値)[はの(]|)"
        R"(平地(?:なら|では|換算で?は?))(?:about |約)?$)");
    const bool isPlanned = speaksOfTomorrow(m_clauseBefore) || speaksOfTomorrow(m_soonAfter);
    return !isCalledPast() && !limitOrGraded.isIn(m_before) && (m_isAboutPlan ? speaksOfToday(m_sentence) : !isPlanned);
}

bool Place::suitsChange() const
{
    static const Phrase before(
        R"((?:\b(?:by|within|up|down|rose|fell|dropped|climbed|gained|lost|improved|)"
        R"((?:gap|difference|rise|drop|gain|change)(?: of| is| was)?) |[(+]|差は?|より[^、]{0,8}|)"
        R"(比べて?[^、]{0,8})(?:just |only |about |around |roughly |nearly |some |わずか|約)*$)");
    static const Phrase after(R"(^(?: \w+){0,2}? (?:\w+er|above|below|over|under|more|less|off|of your|up|down|ahead|)"
                              R"(behind|from|short|gap|difference|rise|drop|gain|improvement|increase|change)\b|)"
                              R"(^[^、]{0,5}(?:速|遅|高|低|上|下|差|改善|向上|以内))");
    // "Near your usual (+2 bpm)" is a change by its sign.
    return (m_isSigned || !isCalledUsual()) && (before.isIn(m_before) || after.isIn(m_after));
}

bool Place::isCalledUsual() const
{
    static const Phrase usual(
        R"((?:(?<!than |as |above |below )\b(?:usual|typical|median|baseline|norm))"
        R"((?: (?:easy|tempo|long|run|pace|heart|rate|hr|power|for|this|kind|of|workout|is|)"
        R"(about|around|roughly))* \(?|(?:いつも|普段|ふだん|通常|平常時?)(?:[のはが(、]|なら|約|平均|ペース|心拍数?|パワー)*)$)");
    return usual.isIn(m_before);
}

bool Place::isCalledTodays() const
{
    static const Phrase todays(
        R"((?:\b(?:you averaged|today's) (?:about )?|(?:に対して?|今日|今回|本日)(?:[のはが、]|約|平均|ペース|心拍数?|パワー)*)$)");
    return todays.isIn(m_before);
}

bool Place::isCalledOwn() const
{
    static const Phrase own(R"(\b(?:(?:rate|hr|pulse|pace|power) was|averaged|today's|is(?: now)?) (?:about )?$)");
    static const Phrase other("last|previous|prior|earlier|before|ago", "前");
    return own.isIn(m_before) && !other.isIn(m_clauseBefore) && !other.isIn(m_soonAfter);
}

bool Place::isCalledPast() const
{
    static const Phrase from(R"((?:\b(?:up|down) from |(?:先週|週間前)[のは])$)");
    static const Phrase ago("^ a week (?:before|ago|earlier)");
    return isCalledUsual() || from.isIn(m_before) || ago.isIn(m_after);
}

bool Place::isCalledChange() const
{
    static const Phrase comparative(
        R"(^(?: (?:higher|lower|faster|slower|quicker|(?:above|below) (?:your )?(?:usual|normal|typical))\b|)"
        R"((?:ほど|も|だけ)?(?:[速遅高低][くいかめ]|[上下]回)))");
    return comparative.isIn(m_after);
}

} // namespace debrief::check
