#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool listActivitiesTool();
[[nodiscard]] Tool activityTool();

} // namespace debrief
