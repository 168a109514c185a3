#pragma once

#include "analysis/recovery/Recovery.h"
#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool wellnessTool();
[[nodiscard]] Tool recoveryTool();

[[nodiscard]] JsonObject describeRecovery(const Recovery& recovery);

} // namespace debrief
