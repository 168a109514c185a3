#pragma once

#include "store/Database.h"

namespace debrief {

/// Works out again, from their originals, the figures that another analysis version left.
void refreshStaleFigures(Database& database);

} // namespace debrief
