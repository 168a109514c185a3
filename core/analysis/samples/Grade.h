#pragma once

#include <span>
#include <vector>

namespace debrief {

/// The energy of running a metre at `grade` (rise over run), as a multiple of the flat.
[[nodiscard]] double gradeFactor(double grade);

/// That of each grade, for `size` places. Where a grade is missing, the ground is taken as flat.
[[nodiscard]] std::vector<float> gradeFactorsOf(std::span<const float> grades, std::size_t size);

} // namespace debrief
