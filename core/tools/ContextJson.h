#pragma once

#include "coach/review/CoachContext.h"
#include "tools/Json.h"

namespace debrief {

/// The context package. It holds no position, name or note.
[[nodiscard]] JsonObject describeContext(const CoachContext& context, const Preferences& preferences);

[[nodiscard]] std::optional<JsonObject> describeZones(const std::optional<ZoneSeconds>& zones);
[[nodiscard]] std::optional<double> paceSPerKm(std::optional<double> speedMps);
/// Nothing where the kind is only assumed.
[[nodiscard]] std::optional<WorkoutKind> knownKind(const std::optional<Classification>& classification);

} // namespace debrief
