#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool formSummaryTool();
[[nodiscard]] Tool formDetailsTool();

} // namespace debrief
