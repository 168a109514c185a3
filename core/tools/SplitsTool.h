#pragma once

#include "tools/Tool.h"

namespace debrief {

[[nodiscard]] Tool raceSplitsTool();

} // namespace debrief
