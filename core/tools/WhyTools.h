#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool performanceWhyTool();

[[nodiscard]] Tool checkFatigueTool();
[[nodiscard]] Tool planRaceTool();
[[nodiscard]] Tool predictPaceTool();

[[nodiscard]] Tool performanceTrendsTool();
[[nodiscard]] Tool similarWorkoutsTool();
[[nodiscard]] Tool insightsTool();

} // namespace debrief
