#pragma once

#include "domain/Activity.h"

namespace debrief::formats::clean {

/// Takes the cliffs out of the altitude and smooths it by as much as it is noisy, which leaves a barometer's alone.
/// Works the ascent out from the result, unless it is stated.
void cleanAltitude(Activity& activity);

} // namespace debrief::formats::clean
