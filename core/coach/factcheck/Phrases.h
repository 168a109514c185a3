#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace debrief::check {

/// A pattern that ignores case. Word boundaries are ASCII ones, so they also part English from Japanese.
class Phrase : public QRegularExpression {
public:
    explicit Phrase(const QString& pattern)
        : QRegularExpression(pattern, CaseInsensitiveOption)
    {
    }

    /// Any of these whole English words, or any of these Japanese stems.
    Phrase(const QString& english, const QString& japanese)
        : Phrase(QStringLiteral(R"((?:\b(?:%1)\b|%2))").arg(english, japanese))
    {
    }

    [[nodiscard]] bool isIn(const QString& text) const { return match(text).hasMatch(); }
};

/// With half-width letters, plain spaces and apostrophes, and nothing invisible.
[[nodiscard]] QString normalised(const QString& text);

/// Each keeps its closing mark.
[[nodiscard]] QStringList sentencesOf(const QString& text);

/// The stretches of a normalised text between its stops, commas and conjunctions.
[[nodiscard]] QStringList clausesOf(const QString& text);

} // namespace debrief::check
