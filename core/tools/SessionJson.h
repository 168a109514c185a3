#pragma once

#include "domain/PlannedSession.h"
#include "tools/Json.h"

namespace debrief {

/// A block that is done once stands as its plain steps.
[[nodiscard]] Json describeSteps(const std::vector<StepBlock>& blocks);

/// `activity_type`, which may be `rest`, and `sport`.
JsonObject& addWorkoutType(JsonObject& json, const std::optional<WorkoutType>& type);

/// Of the main session, `distance_m` and `steps`. Another, whole, as `second`.
JsonObject& addSessionSteps(JsonObject& json, const std::vector<PlannedSession>& sessions);

} // namespace debrief
