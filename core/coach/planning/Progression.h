#pragma once

#include "coach/planning/BlockWeek.h"

namespace debrief {

/// Whether training may grow. Outside a block, one workout a week is lengthened at most.
[[nodiscard]] Progression progressionOf(const Logbook& logbook, const Situation& situation,
                                        const std::optional<BlockWeek>& block);

} // namespace debrief
