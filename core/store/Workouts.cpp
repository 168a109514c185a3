#include "store/Workouts.h"

#include "store/Query.h"
#include "store/Recordings.h"

#include <algorithm>

namespace debrief {
namespace {

/// A watch's file lacks the title that Garmin's lists have, and a GPX file the zone.
void borrowFromCopy(ActivitySummary& shown, const Recording& copy)
{
    if (shown.name.isEmpty()) {
        shown.name = copy.summary.name;
    }
    if (!shown.utcOffsetS && copy.origin != Origin::Table) {
        shown.utcOffsetS = copy.summary.utcOffsetS;
    }
}

} // namespace

std::unordered_map<WorkoutId, WorkoutEdits> loadEdits(Database& database, bool withDeleted)
{
    std::unordered_map<WorkoutId, WorkoutEdits> edits;
    Query query(database, QStringLiteral("SELECT id, kind, was_ill, has_bad_heart_rate, manual_tss, temperature_c, "
                                         "note FROM workout WHERE NOT is_deleted OR ?"));
    query.run(withDeleted);
    while (query.nextRow()) {
        WorkoutEdits& edit = edits[query.take<WorkoutId>()];
        query.read(edit.kind, edit.wasIll, edit.hasBadHeartRate, edit.manualTss, edit.temperatureC, edit.note);
    }
    return edits;
}

std::vector<Workout> loadWorkouts(Database& database, OriginSet readable)
{
    std::unordered_map<WorkoutId, WorkoutEdits> edits = loadEdits(database, false);
    std::vector<Workout> workouts;
    workouts.reserve(edits.size());
    std::unordered_map<WorkoutId, std::size_t> indexOf;
    std::vector<StoredRecording> poorer;
    for (auto& [id, recording] : allRecordings(database)) {
        const auto edit = edits.find(id);
        if (edit == edits.end() || !readable.contains(recording.origin)) {
            continue;
        }
        if (const auto [known, isNew] = indexOf.try_emplace(id, workouts.size()); isNew) {
            workouts.push_back({.id = id, .edits = std::move(edit->second), .recording = std::move(recording)});
        } else {
            Workout& workout = workouts[known->second];
            ++workout.recordingCount;
            if (isRicher(recording, workout.recording)) {
                std::swap(workout.recording, recording);
            }
            poorer.push_back({id, std::move(recording)});
        }
    }
    std::ranges::sort(poorer, isRicher, &StoredRecording::recording);
    for (const auto& [id, copy] : poorer) {
        borrowFromCopy(workouts[indexOf[id]].recording.summary, copy);
    }
    return workouts;
}

WorkoutId insertWorkout(Database& database)
{
    return Query(database, QStringLiteral("INSERT INTO workout DEFAULT VALUES")).run().insertedId();
}

int countWorkouts(Database& database, bool deleted)
{
    return *Query(database, QStringLiteral("SELECT count(*) FROM workout WHERE is_deleted = ?"))
                .run(deleted)
                .single<int>();
}

bool updateEdits(Database& database, WorkoutId id, const WorkoutEdits& edits)
{
    return execute(database,
                   QStringLiteral("UPDATE workout SET kind = ?, was_ill = ?, has_bad_heart_rate = ?, manual_tss = ?, "
                                  "temperature_c = ?, note = ?, was_edited = TRUE WHERE id = ?"),
                   edits.kind, edits.wasIll, edits.hasBadHeartRate, edits.manualTss, edits.temperatureC, edits.note,
                   id) > 0;
}

bool setDeleted(Database& database, WorkoutId id, bool isDeleted)
{
    return execute(database, QStringLiteral("UPDATE workout SET is_deleted = ?, was_edited = TRUE WHERE id = ?"),
                   isDeleted, id) > 0;
}

int restoreDeleted(Database& database)
{
    return execute(database, QStringLiteral("UPDATE workout SET is_deleted = FALSE WHERE is_deleted"));
}

WorkoutMarks marksOfWorkout(Database& database, WorkoutId id)
{
    WorkoutMarks marks;
    Query query(database, QStringLiteral("SELECT is_deleted, is_kept_apart, was_edited FROM workout WHERE id = ?"));
    if (query.run(id).nextRow()) {
        query.read(marks.isDeleted, marks.isKeptApart, marks.wasEdited);
    }
    return marks;
}

void joinWorkouts(Database& database, WorkoutId kept, WorkoutId absorbed)
{
    const int joined = execute(database, QStringLiteral(R"(
        UPDATE workout SET
            is_deleted = workout.is_deleted AND other.is_deleted,
            was_edited = workout.was_edited OR other.was_edited,
            kind = coalesce(workout.kind, other.kind),
            was_ill = workout.was_ill OR other.was_ill,
            has_bad_heart_rate = workout.has_bad_heart_rate OR other.has_bad_heart_rate,
            manual_tss = coalesce(min(workout.manual_tss + other.manual_tss, ?), workout.manual_tss, other.manual_tss),
            temperature_c = coalesce(workout.temperature_c, other.temperature_c),
            note = trim(workout.note || char(10) || other.note, char(10))
        FROM workout AS other
        WHERE workout.id = ? AND other.id = ?)"),
                               manualTssRange.high, kept, absorbed);
    if (joined > 0) {
        execute(database, QStringLiteral("UPDATE recording SET workout_id = ? WHERE workout_id = ?"), kept, absorbed);
        execute(database, QStringLiteral("DELETE FROM workout WHERE id = ?"), absorbed);
    }
}

std::optional<WorkoutId> splitOffRecording(Database& database, RecordingId id)
{
    const auto shared =
        Query(database, QStringLiteral("SELECT one.workout_id FROM recording AS one JOIN recording AS other "
                                       "USING (workout_id) WHERE one.id = ? AND other.id != one.id"))
            .run(id)
            .single<WorkoutId>();
    if (!shared) {
        return std::nullopt;
    }
    const WorkoutId own = insertWorkout(database);
    execute(database, QStringLiteral("UPDATE recording SET workout_id = ? WHERE id = ?"), own, id);
    markKeptApart(database, own);
    markKeptApart(database, *shared);
    return own;
}

void markKeptApart(Database& database, WorkoutId id)
{
    execute(database, QStringLiteral("UPDATE workout SET is_kept_apart = TRUE WHERE id = ?"), id);
}

} // namespace debrief
