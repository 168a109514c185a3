#pragma once

#include "domain/Workout.h"
#include "store/Database.h"

#include <span>

// What the athlete wrote or put right at another service shows through wherever they said nothing in Debrief. It is
// worked out from a workout's copies and never written among its own edits, so the order of imports has no say.
namespace debrief {

/// `copies` are the workout's recordings, the richest first.
[[nodiscard]] WorkoutEdits withImportedEdits(Database& database, WorkoutId id, WorkoutEdits own,
                                             std::span<const Recording> copies);

/// The edits as a logbook has them. Nothing where there is no such workout.
[[nodiscard]] std::optional<WorkoutEdits> loadShownEditsOf(Database& database, WorkoutId id);
/// Keeps what differs from `before` as the athlete's own. An imported value that they emptied stays away.
void updateShownEdits(Database& database, WorkoutId id, const WorkoutEdits& before, const WorkoutEdits& after);

/// The keys of the corrections whose imported value the athlete emptied.
[[nodiscard]] QStringList declinedKeysOf(Database& database, WorkoutId id);
void storeDeclinedKeys(Database& database, WorkoutId id, const QStringList& keys);

} // namespace debrief
