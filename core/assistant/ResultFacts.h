#pragma once

#include "coach/factcheck/Facts.h"
#include "tools/Json.h"

namespace debrief {

/// Makes facts of a tool's result: each number, in the unit that its key names; and for each list its length and,
/// by column, the sum, the mean and the change from first to last.
void addFactsOf(const Json& result, check::FactSheet& sheet);

} // namespace debrief
