#pragma once

#include "domain/Activity.h"
#include "formats/Reading.h"

#include <span>

namespace debrief::formats::clean {

/// The offset from UTC, at the activity's start, of the town nearest to its positions. Nothing without positions, with
/// those of a virtual world, or far from any town.
[[nodiscard]] std::optional<int> localOffsetS(const ActivitySummary& summary, std::span<const Reading> readings);

} // namespace debrief::formats::clean
