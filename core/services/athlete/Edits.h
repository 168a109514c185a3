#pragma once

#include "domain/Workout.h"
#include "store/Database.h"

namespace debrief {

inline constexpr int longestNote = 10'000;

/// Refuses an implausible load or temperature.
[[nodiscard]] Result<> checkEditedValues(const WorkoutEdits& edits);
[[nodiscard]] Result<> editWorkout(Database& database, WorkoutId id, const WorkoutEdits& edits);

/// A deleted workout counts for nothing, and importing its files again does not bring it back.
[[nodiscard]] Result<> deleteWorkout(Database& database, WorkoutId id);
[[nodiscard]] Result<> restoreWorkout(Database& database, WorkoutId id);
/// Returns how many came back.
[[nodiscard]] Result<int> restoreAllWorkouts(Database& database);
[[nodiscard]] Result<int> countDeletedWorkouts(Database& database);

/// Undoes a wrong merge: the recording becomes a workout of its own, whose id is returned, and is never merged again.
[[nodiscard]] Result<WorkoutId> separateRecording(Database& database, RecordingId id);

} // namespace debrief
