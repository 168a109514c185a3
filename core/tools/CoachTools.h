#pragma once

#include "coach/review/Cards.h"
#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool coachContextTool();
[[nodiscard]] Tool coachCardsTool();
[[nodiscard]] Tool todayTool();

/// What to do on a day and why, without the targets and the confidence.
[[nodiscard]] JsonObject describeDayAhead(const AdviceCard& card);

} // namespace debrief
