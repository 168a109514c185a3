#pragma once

#include "domain/Workout.h"
#include "store/Database.h"

#include <unordered_map>
#include <vector>

namespace debrief {

[[nodiscard]] std::unordered_map<WorkoutId, WorkoutEdits> loadEdits(Database& database, bool withDeleted);
[[nodiscard]] std::optional<WorkoutEdits> loadEditsOf(Database& database, WorkoutId id);

[[nodiscard]] QStringList shoesOfWorkouts(Database& database);
/// Also in what `edit --undo` would bring back.
void renameShoeOfWorkouts(Database& database, const QString& from, const QString& to);

/// Those that are not deleted and have a readable recording.
[[nodiscard]] std::vector<Workout> loadWorkouts(Database& database, OriginSet readable);

[[nodiscard]] WorkoutId insertWorkout(Database& database);
[[nodiscard]] int countWorkouts(Database& database, bool deleted);

void updateEdits(Database& database, WorkoutId id, const WorkoutEdits& edits);
/// False where it was never corrected.
[[nodiscard]] bool swapWithEarlierEdits(Database& database, WorkoutId id);
/// False where there is no such workout.
[[nodiscard]] bool setDeleted(Database& database, WorkoutId id, bool isDeleted);

int restoreDeleted(Database& database);

struct WorkoutMarks {
    bool isDeleted = false;
    bool isKeptApart = false; ///< The athlete separated it from a copy.
    bool wasEdited = false;   ///< Or deleted, even if that was taken back.
};

[[nodiscard]] WorkoutMarks marksOfWorkout(Database& database, WorkoutId id);

/// Moves the recordings and edits of `absorbed` into `kept`.
void joinWorkouts(Database& database, WorkoutId kept, WorkoutId absorbed);

/// Moves a recording into a new workout. Returns nothing unless it shared its workout with another.
[[nodiscard]] std::optional<WorkoutId> splitOffRecording(Database& database, RecordingId id);

/// No import joins it with another that is so marked.
void markKeptApart(Database& database, WorkoutId id);

} // namespace debrief
