#pragma once

#include "model/Activity.h"

#include <span>

namespace debrief::formats {

/// The time from the sample before to this one.
struct Stretch {
    double timerS = 0;       ///< Nothing for a gap in the recording.
    bool isUnbroken = false; ///< Neither a pause nor a gap falls in it.
};

/// One for each sample.
[[nodiscard]] std::vector<Stretch> stretchesOf(const Samples& samples, std::span<const Pause> pauses);

[[nodiscard]] double pausedS(std::span<const Pause> pauses);

/// Adds the gaps in the recording to the pauses, longest first, as far as they fit into `unexplainedS`.
void addGapsAsPauses(Activity& activity, double unexplainedS);

/// Works out from the samples, weighted by time, each total and average that the summary lacks.
void fillSummary(Activity& activity);

} // namespace debrief::formats
