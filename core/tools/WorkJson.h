#pragma once

#include "analysis/performance/RaceReview.h"
#include "analysis/performance/RepeatSet.h"
#include "tools/Json.h"

namespace debrief {

[[nodiscard]] JsonObject describePart(const WorkoutPart& part, Sport sport);

// Each is empty without its subject.
[[nodiscard]] JsonObject describeRace(const std::optional<RaceReview>& race);
[[nodiscard]] JsonObject describeSet(const std::optional<RepeatSet>& set, Sport sport);

} // namespace debrief
