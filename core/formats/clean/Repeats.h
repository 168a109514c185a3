#pragma once

#include "formats/Reading.h"

#include <vector>

namespace debrief::formats::clean {

/// Drops the readings that go back in time to say again what was said of that instant. Gives the time that they cover.
double dropRepeatedReadings(std::vector<Reading>& readings);

} // namespace debrief::formats::clean
