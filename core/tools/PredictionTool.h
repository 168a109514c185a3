#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool predictRaceTool();

} // namespace debrief
