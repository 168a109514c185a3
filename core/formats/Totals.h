#pragma once

#include "domain/Activity.h"

#include <span>

namespace debrief::formats {

/// Samples no further apart than this follow on, whatever the device.
inline constexpr double denseIntervalS = 30;

/// Anything longer is a gap, and not a device that records sparsely.
[[nodiscard]] double longestRegularIntervalS(const Samples& samples);

/// The time from the sample before to this one.
struct Stretch {
    double timerS = 0;       ///< Nothing for a gap in the recording.
    bool isUnbroken = false; ///< Neither a pause nor a gap falls in it.
};

/// One for each sample.
[[nodiscard]] std::vector<Stretch> stretchesOf(const Samples& samples, std::span<const Pause> pauses);

[[nodiscard]] double pausedS(std::span<const Pause> pauses);

[[nodiscard]] bool hasPauseBetween(std::span<const Pause> pauses, double fromS, double toS);

/// Both are in order, and so is the result, in which pauses that meet are one.
void addPauses(std::vector<Pause>& pauses, std::span<const Pause> more);

/// Adds the gaps in the recording to the pauses, longest first, as far as they fit into `unexplainedS`.
void addGapsAsPauses(Activity& activity, double unexplainedS);

/// Works out from the samples, weighted by time, the distance and each average that the summary lacks.
void fillSummary(Activity& activity);

} // namespace debrief::formats
