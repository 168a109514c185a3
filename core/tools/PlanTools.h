#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool planTool();
[[nodiscard]] Tool racesTool();
[[nodiscard]] Tool checkInsTool();

} // namespace debrief
