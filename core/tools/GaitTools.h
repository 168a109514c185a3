#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool gaitSummaryTool();
[[nodiscard]] Tool gaitDetailsTool();

} // namespace debrief
