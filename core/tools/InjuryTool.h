#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool injuryHistoryTool();

} // namespace debrief
