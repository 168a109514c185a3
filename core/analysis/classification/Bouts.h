#pragma once

#include "analysis/classification/Parts.h"

namespace debrief {

/// What a segment or part asked of the athlete. A climb gets half the credit that its energy would give it, in the
/// ratio: easy running keeps neither its pace nor its effort on a hill, and altitudes are often wrong.
[[nodiscard]] double effortOf(const Segment& segment, Sport sport);
[[nodiscard]] double effortOf(const WorkoutPart& part, Sport sport);

/// The effort of a workout's hardest four minutes, which strides alone do not fill.
[[nodiscard]] double topEffort(std::span<const Segment> segments, Sport sport);

/// The stretches with an effort of `cut` or more, in order. Strides beside longer work are left out.
[[nodiscard]] std::vector<WorkoutPart> findBouts(std::span<const Segment> segments, Sport sport, double easyOutput,
                                                 double cut);

} // namespace debrief
