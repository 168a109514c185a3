#pragma once

#include "domain/Progress.h"
#include "store/Recordings.h"

namespace debrief {

/// Works out again, from their originals, the totals and figures that another analysis version left, or that do not
/// decode. It reports only if there are any. When it is cancelled, what is done stays done, and the next call does the
/// rest. Where the file cannot be written, or holds a newer version's figures, the database continues in memory.
[[nodiscard]] Result<> refreshStaleFigures(Database& database, const Task& task,
                                           StaleBy test = StaleBy::VersionOrDecoding);

} // namespace debrief
