#pragma once

#include "domain/Activity.h"
#include "formats/Reading.h"

#include <span>

namespace debrief::formats {

/// Makes the times rise strictly: drops readings with a stray time and merges those of one instant. Where the clock was
/// set back, the later readings are moved to follow on, and the result is true.
bool putInOrder(std::vector<Reading>& readings);

/// Fills `activity.samples` from ordered readings, given its start.
/// `odometerM` is the distance that the file had reached when the activity began. Leaps of that counter beyond any
/// sport are left out, and noted in `activity.repairs`.
void setSamples(Activity& activity, std::span<const Reading> readings, double odometerM);

} // namespace debrief::formats
