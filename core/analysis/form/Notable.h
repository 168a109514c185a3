#pragma once

#include "analysis/form/Episode.h"
#include "analysis/form/Fade.h"

namespace debrief {

/// Of all that departed, what a runner would want to read: every lasting change without a natural cause, and the
/// largest climb, descent, surge and slow spell. `hasSlowed` says that a slow ending is no cool-down.
[[nodiscard]] std::vector<FormEpisode> notableEpisodes(std::vector<FormEpisode> episodes, const FittedForm& form,
                                                       bool hasSlowed);

} // namespace debrief
