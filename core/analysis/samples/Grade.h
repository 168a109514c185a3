#pragma once

namespace debrief {

/// The energy of running a metre at `grade` (rise over run), as a multiple of the flat.
[[nodiscard]] double gradeFactor(double grade);

} // namespace debrief
