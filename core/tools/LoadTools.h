#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool trainingLoadTool();

} // namespace debrief
