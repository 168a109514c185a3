#pragma once

#include "coach/factcheck/Facts.h"

namespace debrief::check {

enum class AdviceShown { No, Yes };

/// What one card may say about a workout. `draft` is Debrief's own wording of that card.
[[nodiscard]] FactSheet factsForCard(const CoachContext& context, Units units, AdviceShown advice, CardKind card,
                                     const QString& draft);

} // namespace debrief::check
