#pragma once

#include "model/Activity.h"

namespace debrief {

/// Whether two recordings, from different files, are of one outing: by their overlap in time, not by equal values.
[[nodiscard]] bool isSameOuting(const ActivitySummary& one, const ActivitySummary& other);

/// How much a recording tells: its length, weighted by its sensors.
[[nodiscard]] double richnessOf(const Activity& activity);

} // namespace debrief
