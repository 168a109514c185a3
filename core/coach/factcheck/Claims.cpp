#include "coach/factcheck/Claims.h"

#include "coach/factcheck/ClaimWords.h"

#include <algorithm>

namespace debrief::check {
namespace {

struct Claim {
    const ClaimWords* row = nullptr; ///< Null for a direction.
    Subject subject = Subject::Other;
    Direction direction = Direction::Stable;

    bool operator==(const Claim&) const = default;
};

using Claims = std::vector<std::pair<Claim, Fault>>;

/// English denies before the words, Japanese after.
bool isDenied(const QString& clause, const QRegularExpressionMatch& words)
{
    static const Phrase before(R"(n't\b|\b(?:no|not|never|nothing|neither|nor|without|rather than|instead of)\b)");
    static const Phrase after("ない|なく|ません|なし|なかっ|(?<![ま必わは])ず");
    return before.isIn(clause.left(words.capturedStart())) || after.isIn(clause.mid(words.capturedEnd()));
}

/// A wish, a condition or a forecast states nothing.
bool isHypothetical(const QString& words)
{
    static const Phrase phrase(R"(until|if|whether|once|when|should|will|would|could|can|may|might|keep|aim|\w+'ll)",
                               "まで(?!に?[上下低改回落])|れば|たら|ましょう|ように|ください|でしょう");
    return phrase.isIn(words);
}

bool counts(ClaimScope scope, CardKind card, const QString& clause, const QRegularExpressionMatch& words)
{
    static const Phrase setAside(
        R"(skip\w*|sav(?:e|ing)|leav(?:e|ing)|avoid\w*|postpon\w+|swap\w*|replac\w+|hold off|)"
        "wait|later|next week|unwell|if|jump|no recent|(?<!for )today|after (?:that|this|your|the|an?)",
        "控え|避け|見送|やめ|代わり|後日|来週|なら|場合|急増|ブランク|今日|の後|のあと");
    const bool isAdvised = !isDenied(clause, words) && !setAside.isIn(clause);
    switch (scope) {
    case ClaimScope::Named:
        return true;
    case ClaimScope::NamedInReview:
        return card == CardKind::Performance || card == CardKind::HeartRate;
    case ClaimScope::NamedOutsidePlan:
        return card != CardKind::Tomorrow;
    case ClaimScope::Stated:
        return !isDenied(clause, words) && !isHypothetical(clause.left(words.capturedStart()));
    case ClaimScope::Advised:
        return isAdvised && card != CardKind::Performance && card != CardKind::HeartRate;
    case ClaimScope::Planned:
        break;
    }
    return isAdvised && card == CardKind::Tomorrow;
}

Subject subjectOf(CardKind card)
{
    if (card == CardKind::Performance) {
        return Subject::Output;
    }
    return card == CardKind::HeartRate ? Subject::HeartRate : Subject::Form;
}

/// The thing that is named right after the words ("lower heart rate"), else last before them, else the card's own.
Subject subjectBetween(const QString& before, const QString& after, CardKind card)
{
    Subject found = subjectOf(card);
    qsizetype nearest = -1;
    for (const auto& [subject, words] : subjectWords()) {
        if (const auto next = words.match(after);
            next.hasMatch() && next.capturedStart() <= 1 && !after.startsWith(u'、')) {
            return subject;
        }
        for (const QRegularExpressionMatch& match : words.globalMatch(before)) {
            if (match.capturedEnd() > nearest) {
                nearest = match.capturedEnd();
                found = subject;
            }
        }
    }
    return found;
}

void addDirections(const QString& before, const QString& clause, CardKind card, Claims& claims)
{
    // A change within the workout is not one against the usual.
    static const Phrase withinWorkout(R"(half|halves|drift\w*|late|throughout|finish\w*|the (?:end|first|last)(?! \w))",
                                      "後半|前半|終盤|ドリフト|最後|最初");
    if (card == CardKind::EyesOn || isHypothetical(clause) || withinWorkout.isIn(clause)) {
        return;
    }
    for (const DirectionWords& row : directionWords()) {
        for (const QRegularExpressionMatch& match : row.words.globalMatch(clause)) {
            const Subject subject = row.subject.value_or(
                subjectBetween(before + clause.left(match.capturedStart()), clause.mid(match.capturedEnd()), card));
            const bool isReversed =
                row.isJudgement && (subject == Subject::HeartRate || subject == Subject::RestingHeartRate);
            const Direction reverse = row.direction == Direction::Higher ? Direction::Lower : Direction::Higher;
            if (subject != Subject::Other && !isDenied(clause, match)) {
                claims.push_back({{.subject = subject, .direction = isReversed ? reverse : row.direction},
                                  {FaultKind::WrongDirection, clause.trimmed()}});
            }
        }
    }
}

Claims claimsIn(const QString& text, CardKind card)
{
    Claims claims;
    for (const QString& sentence : sentencesOf(normalised(text))) {
        QString before;
        for (const QString& clause : clausesOf(sentence)) {
            addDirections(before, clause, card, claims);
            for (const ClaimWords& row : claimWords()) {
                if (const auto match = row.words.match(clause);
                    match.hasMatch() && counts(row.scope, card, clause, match)) {
                    claims.push_back({{&row}, {row.fault, match.captured()}});
                }
            }
            before += clause;
        }
    }
    return claims;
}

} // namespace

Faults checkClaims(const QString& text, const QString& trusted, CardKind card)
{
    const Claims allowed = claimsIn(trusted, card);
    Faults faults;
    for (const auto& [claim, fault] : claimsIn(text, card)) {
        if (std::ranges::find(allowed, claim, &Claims::value_type::first) == allowed.end()) {
            faults.push_back(fault);
        }
    }
    return faults;
}

} // namespace debrief::check
