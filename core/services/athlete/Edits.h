#pragma once

#include "domain/CorrectionFields.h"
#include "store/Database.h"

namespace debrief {

using WorkoutChange = std::function<void(WorkoutEdits&)>;

/// Applies each change to what is stored, so that it undoes no other. One that makes no sense is refused, and then none
/// is made.
[[nodiscard]] Result<> correctWorkouts(Database& database, const std::map<WorkoutId, WorkoutChange>& changes);
/// Takes back the workout's last correction; a second call brings it back.
[[nodiscard]] Result<> undoCorrection(Database& database, WorkoutId id);

/// A deleted workout counts for nothing, and importing its files again does not bring it back.
[[nodiscard]] Result<> deleteWorkout(Database& database, WorkoutId id);
[[nodiscard]] Result<> restoreWorkout(Database& database, WorkoutId id);
/// Returns how many came back.
[[nodiscard]] Result<int> restoreAllWorkouts(Database& database);
[[nodiscard]] Result<int> countDeletedWorkouts(Database& database);

/// Undoes a wrong merge: the recording becomes a workout of its own, whose id is returned, and is never merged again.
[[nodiscard]] Result<WorkoutId> separateRecording(Database& database, RecordingId id);

} // namespace debrief
