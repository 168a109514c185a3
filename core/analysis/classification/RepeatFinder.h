#pragma once

#include "analysis/classification/Work.h"

namespace debrief {

/// A workout's repeats, in order. Empty where there were none, or too little to make a session.
[[nodiscard]] std::vector<WorkoutPart> findRepeats(const Entry& entry, const Yardstick& yardstick);

} // namespace debrief
