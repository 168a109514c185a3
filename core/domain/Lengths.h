#pragma once

namespace debrief {

inline constexpr double metresPerKm = 1000;
inline constexpr double metresPerMile = 1609.344;
inline constexpr double metresPerYard = 0.9144;
inline constexpr double metresPerFoot = 0.3048;

inline constexpr double marathonM = 42'195;
inline constexpr double halfMarathonM = marathonM / 2;

} // namespace debrief
