#pragma once

#include "domain/Workout.h"
#include "store/Database.h"

namespace debrief {

/// Each recording is compared with all that are near it in time, so without a limit a file of them would take for ever.
inline constexpr std::size_t mostRecordingsTogether = 300;

enum class Merged { AsNew, AsCopy };

/// Stores a recording, and sorts it and the recordings that it bears on into workouts, which keep their ids and edits.
/// Fails, and stores nothing, where it would be one too many.
[[nodiscard]] Result<Merged> mergeRecording(Database& database, const Recording& recording);

/// Moves a recording into a new workout, with the other files and rows that were made from it, unless no other would
/// stay. Returns nothing unless it shared its workout.
[[nodiscard]] std::optional<WorkoutId> splitOffWithTwins(Database& database, RecordingId id);

/// The originals of the stored rows of tables that say the same as this one, but were read in the other units.
[[nodiscard]] std::vector<QByteArray> sameRowInOtherUnits(Database& database, const Recording& row);

} // namespace debrief
