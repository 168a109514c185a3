#pragma once

#include "analysis/Timeline.h"
#include "model/Figures.h"

namespace debrief {

/// Alternating work and recovery in `output`: by the laps where the athlete or a workout marked them, else by the shape
/// of the samples. Whether the work was hard is for the classification to say.
[[nodiscard]] std::optional<Repeats> findRepeats(const Activity& activity, const Timeline& timeline,
                                                 const Channel& output);

} // namespace debrief
