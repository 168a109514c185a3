#pragma once

#include "coach/factcheck/Mentions.h"

namespace debrief::check {

// The parts of the fact check. Each reads one normalised sentence, and adds what it finds wrong.

void checkNumbers(const QString& sentence, const FactSheet& sheet, Faults& faults);
/// `whole` is the card's text, which may call a small difference noise in another sentence.
void checkDirections(const QString& sentence, const QString& whole, const FactSheet& sheet, Faults& faults);
void checkVerdicts(const QString& sentence, const FactSheet& sheet, Faults& faults);
void checkAdvice(const QString& sentence, const FactSheet& sheet, Faults& faults);
void checkTopics(const QString& sentence, const FactSheet& sheet, Faults& faults);

/// Whether some fact bears the number out, in the place where it stands.
[[nodiscard]] bool follows(const Mention& mention, const QString& sentence, const FactSheet& sheet);
/// Its own units or, for a bare number, those that the words round it suggest.
[[nodiscard]] std::vector<Unit> unitsOf(const Mention& mention, const QString& sentence, const FactSheet& sheet);

} // namespace debrief::check
