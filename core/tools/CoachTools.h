#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool coachContextTool();
[[nodiscard]] Tool coachCardsTool();
[[nodiscard]] Tool todayTool();

} // namespace debrief
