#pragma once

#include "coach/factcheck/FactCheck.h"

namespace debrief::check {

/// The directions, verdicts, advice and subjects in `text` that are not also in `trusted`. The same patterns read both.
[[nodiscard]] Faults checkClaims(const QString& text, const QString& trusted, CardKind card);

} // namespace debrief::check
