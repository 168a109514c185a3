#pragma once

#include "analysis/logbook/Logbook.h"
#include "analysis/samples/Timeline.h"
#include "domain/Progress.h"
#include "store/Database.h"

namespace debrief {

/// Reads and assesses all training. Figures from an older analysis are worked out again first, under `rebuild`.
[[nodiscard]] Result<Logbook> openLogbook(Database& database, OriginSet readable, const Task& rebuild = {});

/// The same within the caller's transaction, from the figures as they are. Throws as the store does.
[[nodiscard]] Logbook readLogbook(Database& database, OriginSet readable);

struct WorkoutDetail {
    Timeline timeline; ///< As corrected. Empty where the recording has no samples.
    std::vector<Lap> laps;
    std::vector<Recording> recordings; ///< Every copy as it was recorded, the one shown first.
};

[[nodiscard]] Result<WorkoutDetail> openWorkout(Database& database, WorkoutId id, OriginSet readable);

} // namespace debrief
