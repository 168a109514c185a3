#pragma once

#include "domain/Workout.h"
#include "store/Database.h"

#include <vector>

namespace debrief {

struct StoredRecording {
    WorkoutId workoutId = 0;
    Recording recording;
};

/// Adds a recording whose id is 0, and replaces one that has an id.
void saveRecording(Database& database, WorkoutId workoutId, const Recording& recording, int analysisVersion);

void moveRecording(Database& database, RecordingId id, WorkoutId workoutId, bool isWholeRace);

void changeOrigin(Database& database, const QByteArray& hash, Origin from, Origin to);
void renameRecording(Database& database, const QByteArray& hash, int part, const QString& name);

/// Removes the original with its recordings. Their workouts must have others.
void deleteOriginal(Database& database, const QByteArray& hash);

// Each list is in order of start, and includes the recordings of deleted workouts.

[[nodiscard]] std::vector<StoredRecording> allRecordings(Database& database);
/// The same, without holding them all.
void forEachRecording(Database& database, const std::function<void(StoredRecording&&)>& take);
[[nodiscard]] std::vector<StoredRecording> recordingsOfWorkout(Database& database, WorkoutId id);
/// The others of its workout.
[[nodiscard]] std::vector<StoredRecording> recordingsBeside(Database& database, RecordingId id);
[[nodiscard]] std::vector<StoredRecording> recordingsOfOriginal(Database& database, const QByteArray& hash);
[[nodiscard]] std::vector<StoredRecording> recordingsDuring(Database& database, std::int64_t fromUnixS,
                                                            std::int64_t toUnixS);
/// The rows of tables that start within a minute of this time on the wall: Unix time plus the offset.
[[nodiscard]] std::vector<StoredRecording> rowsStartingNear(Database& database, std::int64_t wallClockS);

enum class StaleBy {
    Version, ///< Quick: for a caller that goes on to decode them all anyway.
    VersionOrDecoding,
};

/// Originals with a recording whose figures come from another analysis version, or do not decode.
[[nodiscard]] std::vector<QByteArray> staleOriginals(Database& database, int analysisVersion,
                                                     StaleBy test = StaleBy::VersionOrDecoding);
[[nodiscard]] bool hasNewerFigures(Database& database, int analysisVersion);

/// A recording's figures, read in the layout of the analysis version that stored them.
[[nodiscard]] Figures figuresAsStored(Database& database, RecordingId id);

/// Whether `one` is shown rather than `other`. Never a tie, so the order of imports has no say.
[[nodiscard]] bool isRicher(const Recording& one, const Recording& other);

} // namespace debrief
