#pragma once

#include "analysis/Logbook.h"

namespace debrief {

/// Groups the logbook's entries into outings and classifies them, oldest first. The entries' loads must be known.
void formOutings(Logbook& logbook);

} // namespace debrief
