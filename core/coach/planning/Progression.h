#pragma once

#include "coach/planning/Outlook.h"

namespace debrief {

/// Whether training may grow. One workout a week is lengthened at most.
[[nodiscard]] Progression progressionOf(const Logbook& logbook, const Situation& situation);

} // namespace debrief
