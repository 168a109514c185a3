#pragma once

#include "domain/Weather.h"
#include "tools/Json.h"

namespace debrief {

/// With its credit, and without its place.
[[nodiscard]] std::optional<JsonObject> describeWeather(const std::optional<Weather>& weather);

} // namespace debrief
