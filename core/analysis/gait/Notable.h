#pragma once

#include "analysis/gait/Episode.h"
#include "analysis/gait/Fade.h"

namespace debrief {

/// Of all that departed, what a runner would want to read: every lasting change without a natural cause, and the
/// largest climb, descent, surge and slow spell. `hasSlowed` says that a slow ending is no cool-down.
[[nodiscard]] std::vector<GaitEpisode> notableEpisodes(std::vector<GaitEpisode> episodes, const FittedGait& gait,
                                                       bool hasSlowed);

} // namespace debrief
