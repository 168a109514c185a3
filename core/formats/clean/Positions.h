#pragma once

#include "domain/Activity.h"
#include "formats/Reading.h"

#include <span>

namespace debrief::formats::clean {

/// Works the distance out from the positions of the readings, one for each sample. Jumps away and back, the drift of a
/// receiver that stands and the way during a pause add nothing. A gap is crossed in a straight line.
void deriveDistance(Activity& activity, std::span<const Reading> readings);

} // namespace debrief::formats::clean
