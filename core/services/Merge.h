#pragma once

#include "model/Workout.h"
#include "store/Database.h"

namespace debrief {

/// Stores a recording, and sorts it and the recordings that it bears on into workouts, which keep their ids and edits.
/// Returns whether it is a new workout, and no copy of a known one.
bool mergeRecording(Database& database, const Recording& recording);

/// Moves a recording into a new workout, with the other files and rows that were made from it, unless no other would
/// stay. Returns nothing unless it shared its workout.
[[nodiscard]] std::optional<WorkoutId> splitOffWithTwins(Database& database, RecordingId id);

/// The originals of the stored rows that say the same as this row of a table, but were read in the other units.
[[nodiscard]] std::vector<QByteArray> sameRowInOtherUnits(Database& database, const Recording& row);

} // namespace debrief
