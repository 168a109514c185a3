#pragma once

#include "domain/Activity.h"
#include "formats/Reading.h"

#include <span>

/// The one step between reading a recording and measuring it.
namespace debrief::formats::clean {

/// What a file leaves open.
struct Doubts {
    bool isSportUnstated = false;
    bool mayCountOneFoot = false;
    bool mayPausesBeGaps = false;        ///< A new segment of a track follows a pause or a lost signal alike.
    std::optional<Sport> correctedSport; ///< The athlete's word, which no guess overrules.
};

/// Makes the samples fit to measure, and notes in `repairs` what that took. `activity` has a sample for each reading,
/// its stated pauses and its stated totals, which stay; a timer of zero is not stated. The timer, the ascent and the
/// zone are worked out where they are missing.
void cleanActivity(Activity& activity, std::span<const Reading> readings, Doubts doubts);

} // namespace debrief::formats::clean
