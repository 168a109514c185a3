#pragma once

#include "services/import/ImportReport.h"
#include "services/import/PreparedFile.h"

#include <functional>

namespace debrief {

/// Called now and then within a long table, where what is stored so far is sound. Returns whether to go on.
using Checkpoint = std::function<bool()>;

/// Stores each recording, as a new workout or as a copy of a known one, and notes the outcome in `report`. Call it in a
/// write transaction.
void storeFile(Database& database, const PreparedFile& file, ImportReport& report, const Checkpoint& checkpoint = {});

} // namespace debrief
