#pragma once

#include "services/ImportReport.h"
#include "services/Preparation.h"

namespace debrief {

/// Stores each recording, as a new workout or as a copy of a known one, and notes the outcome in `report`. Call it in a
/// write transaction.
void storeFile(Database& database, const PreparedFile& file, ImportReport& report);

} // namespace debrief
