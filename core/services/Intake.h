#pragma once

#include "services/ImportReport.h"
#include "services/Preparation.h"

#include <functional>

namespace debrief {

/// Called now and then within a long table, where what is stored so far is sound. Returns whether to go on.
using Breather = std::function<bool()>;

/// Stores each recording, as a new workout or as a copy of a known one, and notes the outcome in `report`. Call it in a
/// write transaction.
void storeFile(Database& database, const PreparedFile& file, ImportReport& report, const Breather& breathe = {});

} // namespace debrief
