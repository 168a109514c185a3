#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// Groups the logbook's entries into outings and classifies them, oldest first. The entries' loads must be known.
void groupIntoOutings(Logbook& logbook);

} // namespace debrief
