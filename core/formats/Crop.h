#pragma once

#include "domain/Activity.h"

namespace debrief::formats {

/// Keeps what lies between two times from its start, with the share of each total that falls there.
void crop(Activity& activity, ValueRange keptS);

/// Stretches every distance and speed alike, so that the whole is this long.
void scaleToDistance(Activity& activity, double distanceM);

} // namespace debrief::formats
