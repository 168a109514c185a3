#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace debrief::check {

/// A pattern over normalised text. Word boundaries are ASCII ones, so they also part English from Japanese.
class Phrase : public QRegularExpression {
public:
    explicit Phrase(const QString& pattern)
        : QRegularExpression(pattern)
    {
    }

    /// Any of these whole English words, or any of these Japanese stems.
    Phrase(const QString& english, const QString& japanese)
        : QRegularExpression(QStringLiteral(R"((?:\b(?:%1)\b|%2))").arg(english, japanese))
    {
    }

    [[nodiscard]] bool isIn(const QString& text) const { return match(text).hasMatch(); }
    /// Empty where it does not occur.
    [[nodiscard]] QString firstIn(const QString& text) const { return match(text).captured(); }
    /// A match that begins exactly at `offset`.
    [[nodiscard]] QRegularExpressionMatch at(const QString& text, qsizetype offset) const
    {
        return match(text, offset, NormalMatch, AnchorAtOffsetMatchOption);
    }
};

/// Lower case, half-width letters and digits, plain signs and spaces, and numbers in digits.
[[nodiscard]] QString normalised(const QString& text);

/// Of any text; each keeps its closing mark.
[[nodiscard]] QStringList sentencesOf(const QString& text);

/// The stretches of a normalised sentence between its commas and conjunctions. Together they make up the sentence.
[[nodiscard]] QStringList clausesOf(const QString& sentence);

/// Whether the clause denies the words from `start` to `end`. English does so before them, Japanese after.
[[nodiscard]] bool isDenied(const QString& clause, qsizetype start, qsizetype end);

/// Whether a clause is a wish, a condition or a forecast, and so states nothing.
[[nodiscard]] bool isHypothetical(const QString& clause);

[[nodiscard]] bool speaksOfTomorrow(const QString& text);
[[nodiscard]] bool speaksOfToday(const QString& text);
[[nodiscard]] const Phrase& usualWords();

} // namespace debrief::check
