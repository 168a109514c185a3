#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool totalsTool();
[[nodiscard]] Tool weekReviewTool();
[[nodiscard]] Tool recordsTool();
[[nodiscard]] Tool durationCurveTool();

} // namespace debrief
