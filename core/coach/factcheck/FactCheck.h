#pragma once

#include "coach/factcheck/Placeholders.h"
#include "domain/Enums.h"

namespace debrief::check {

inline constexpr int longestCardText = 900;

enum class CardKind { Performance, HeartRate, Status, Tomorrow, EyesOn };

constexpr auto describe(CardKind /*tag*/)
{
    using enum CardKind;
    return std::to_array<EnumRow<CardKind>>({
        {Performance, "performance"},
        {HeartRate, "hr_efficiency"},
        {Status, "training_status"},
        {Tomorrow, "tomorrow"},
        {EyesOn, "eyes_on"},
    });
}

/// Debrief's own wording of a passage. A rewording may say what this says, and nothing more.
struct Draft {
    CardKind card = CardKind::Performance;
    QString text; ///< With placeholders.
    Placeholders placeholders;
    QStringList shownBeside; ///< The card's other lines, which stay as they are.
    /// The lines that spell out the session. They stay too, but allow no claim: the easy jog between two repeats does
    /// not make an easy day.
    QStringList session;
};

[[nodiscard]] Draft draftOf(CardKind card, const QString& text, QStringList shownBeside);

/// What is wrong with a rewording, English or Japanese. One without faults may be filled in and shown.
[[nodiscard]] Faults checkCard(const QString& text, const Draft& draft);

} // namespace debrief::check
