#pragma once

#include "analysis/classification/Work.h"

namespace debrief {

/// A workout's repeats, in order. Empty where there were none, or too little to make a session.
[[nodiscard]] std::vector<WorkoutPart> findRepeats(const Entry& entry, const Yardstick& yardstick);

/// Whether a run's repeats are only a few relaxed bursts in an easy run, which they leave an easy run.
[[nodiscard]] bool areStrides(const std::vector<WorkoutPart>& repeats, const Entry& entry);

} // namespace debrief
