#pragma once

#include "domain/Activity.h"

#include <span>

namespace debrief::formats::clean {

/// Fills in samples where the logging is sparse, and where it broke off while the athlete moved on with the timer
/// running. `breaks` may each be a pause or a lost signal; those that are not bridged are added to the pauses.
void bridgeGaps(Activity& activity, std::span<const Pause> breaks);

} // namespace debrief::formats::clean
