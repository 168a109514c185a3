#pragma once

#include "coach/factcheck/Facts.h"

namespace debrief::check {

inline constexpr int longestCardText = 700;

/// All that the sheet does not bear out in a card's text, English or Japanese. A text without faults may be shown.
[[nodiscard]] Faults checkCard(const QString& text, const FactSheet& sheet);

/// The numbers in a free answer that do not follow from the sheet.
[[nodiscard]] Faults checkFigures(const QString& text, const FactSheet& sheet);

/// Makes a fact of each number in a trusted text, unless it follows already.
void addFiguresOf(const QString& text, FactSheet& sheet);

} // namespace debrief::check
