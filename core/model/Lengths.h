#pragma once

namespace debrief {

inline constexpr double metresPerMile = 1609.344;
inline constexpr double metresPerYard = 0.9144;
inline constexpr double metresPerFoot = 0.3048;

} // namespace debrief
