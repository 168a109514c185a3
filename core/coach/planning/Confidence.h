#pragma once

#include "coach/planning/Outlook.h"

namespace debrief {

[[nodiscard]] RatedConfidence rateConfidence(const Situation& situation, const Prescription& prescription);

} // namespace debrief
