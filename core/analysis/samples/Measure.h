#pragma once

#include "domain/Figures.h"

namespace debrief {

/// Raise this when `measure` or a file reader changes its results: stored figures are then worked out again.
inline constexpr int analysisVersion = 3;

[[nodiscard]] Figures measure(const Activity& activity);

} // namespace debrief
