#pragma once

#include "coach/review/SessionReview.h"
#include "tools/Json.h"

namespace debrief {

[[nodiscard]] JsonObject describeSessionReview(const SessionReview& review);

} // namespace debrief
