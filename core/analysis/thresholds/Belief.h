#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// Riegel's rule: the time of a race grows with its distance to this power.
inline constexpr double riegelExponent = 1.06;

/// Over less than this the anaerobic reserve still counts, and Riegel's rule gives too high a threshold.
inline constexpr double briefestSustainedS = 15 * secondsPerMinute;

/// The share of twenty minutes' power, or pulse, that lasts an hour.
inline constexpr double twentyMinutesToHour = 0.95;

/// Threshold speed as a multiple of easy speed: easy running lies between 70 and 85% of it.
inline constexpr double mostOverEasy = 1 / 0.70;
inline constexpr double leastOverEasy = 1 / 0.85;
/// With a pulse or an earlier best to vouch for the effort, easy running may be as slow as 60%.
inline constexpr double mostOverEasyIfVouched = 1 / 0.60;

/// The share of threshold output that can be held for a race of this length.
[[nodiscard]] double raceIntensity(double durationS);

/// The threshold speed of someone who could do no better than this.
[[nodiscard]] double thresholdProvenBy(double speedMps, double durationS);

/// How much faster than Riegel's rule says an effort of this length can be run.
[[nodiscard]] double sprintShare(double durationS);

/// Whether the athlete's pulse, easy pace and other bests allow that this was done under their own power. An effort
/// that is not believed sets no record and no threshold.
[[nodiscard]] bool isBelieved(const Entry& entry, const BestEffort& effort);

/// Gives each entry its `easy`, `earlierBests` and `proof`, each from the workouts before it, and takes the
/// output from a run that is too fast to be one. It reads their `ownEasy`.
void weighEfforts(std::span<Entry> entries);

} // namespace debrief
