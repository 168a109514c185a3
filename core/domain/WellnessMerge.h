#pragma once

#include "domain/Wellness.h"

namespace debrief {

/// Two readings of one date and origin as one. A missing value leaves the other's. Where both have one, the later
/// stands; but Garmin's files come in any order, so between them that of the fuller day does.
[[nodiscard]] WellnessDay mergedDay(WellnessDay earlier, const WellnessDay& later);

/// A sync and Garmin's files tell of one watch, so a date that has both becomes one day: the synced one, with what
/// only the files know. The days are in order of date.
[[nodiscard]] std::vector<WellnessDay> withGarminDaysJoined(std::vector<WellnessDay> days);

} // namespace debrief
