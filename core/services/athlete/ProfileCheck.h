#pragma once

#include "domain/Profile.h"
#include "domain/Result.h"

namespace debrief {

/// Refuses the first implausible value, with a sentence that gives the allowed range.
[[nodiscard]] Result<> checkProfile(const Profile& profile);
[[nodiscard]] Result<> checkThreshold(const DatedThreshold& threshold, Units typedIn);

} // namespace debrief
