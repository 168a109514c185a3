#pragma once

#include "coach/planning/Outlook.h"

namespace debrief {

/// What to do on the situation's day. The first rule that applies decides.
[[nodiscard]] Prescription prescribe(const Logbook& logbook, const Situation& situation,
                                     const Progression& progression);

} // namespace debrief
