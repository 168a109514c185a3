#include "store/Workouts.h"

#include "domain/CorrectionFields.h"
#include "store/ImportedEdits.h"
#include "store/Query.h"
#include "store/Recordings.h"
#include "store/StoredRemarks.h"

#include <algorithm>

namespace debrief {
namespace {

/// A watch's file lacks the title that Garmin's lists have, a GPX file the zone, and a late upload the effort that was
/// typed.
void borrowFromCopy(Recording& richest, const Recording& copy)
{
    ActivitySummary& shown = richest.summary;
    if (!richest.figures.rating.effort && !richest.figures.rating.feel) {
        richest.figures.rating = copy.figures.rating;
    }
    // A watch has no mode for a motor, where the service's list has.
    richest.figures.isMotorAssisted = richest.figures.isMotorAssisted || copy.figures.isMotorAssisted;
    if (shown.name.isEmpty()) {
        shown.name = copy.summary.name;
    }
    if (!shown.utcOffsetS && copy.origin != Origin::Table) {
        shown.utcOffsetS = copy.summary.utcOffsetS;
    }
}

/// A title that the athlete chose goes before a device's: first in Debrief, then at another service.
QString chosenTitleOf(Database& database, std::span<const Recording> copies)
{
    QString title;
    for (const Recording& copy : copies) {
        if (copy.origin == Origin::Typed && !copy.summary.name.isEmpty()) {
            return copy.summary.name;
        }
        title = title.isEmpty() ? remarksOf(database, copy).title : title;
    }
    return title;
}

/// Shows the richest of the workout's recording and its other `copies`, with what the rest add.
void joinCopies(Database& database, Workout& workout, std::vector<Recording> copies)
{
    copies.push_back(std::move(workout.recording));
    std::ranges::sort(copies, isRicher);
    workout.edits = withImportedEdits(database, workout.id, std::move(workout.edits), copies);
    workout.recordingCount = static_cast<int>(copies.size());
    if (const QString title = chosenTitleOf(database, copies); !title.isEmpty()) {
        copies.front().summary.name = title;
    }
    workout.recording = std::move(copies.front());
    for (const Recording& copy : copies | std::views::drop(1)) {
        borrowFromCopy(workout.recording, copy);
    }
}

WorkoutEdits decodeEdits(const QString& corrections)
{
    WorkoutEdits edits;
    // As nearly all are, and the parser is slow to start.
    if (corrections == QLatin1String("{}")) {
        return edits;
    }
    try {
        readFields(correctionFields(), InputJson::parse(corrections.toStdString()), edits);
    } catch (const InputJson::exception&) {
        throwDamaged();
    }
    return edits;
}

} // namespace

std::optional<WorkoutEdits> loadEditsOf(Database& database, WorkoutId id)
{
    const auto stored =
        Query(database, QStringLiteral("SELECT corrections FROM workout WHERE id = ?")).run(id).single<QString>();
    return stored ? std::optional(decodeEdits(*stored)) : std::nullopt;
}

std::unordered_map<WorkoutId, WorkoutEdits> loadEdits(Database& database, bool withDeleted)
{
    std::unordered_map<WorkoutId, WorkoutEdits> edits;
    Query query(database, QStringLiteral("SELECT id, corrections FROM workout WHERE NOT is_deleted OR ?"));
    query.run(withDeleted);
    while (query.nextRow()) {
        const auto id = query.take<WorkoutId>();
        edits[id] = decodeEdits(query.take<QString>());
    }
    return edits;
}

QStringList shoesOfWorkouts(Database& database)
{
    QStringList names;
    Query query(
        database,
        QStringLiteral("SELECT DISTINCT json_extract(corrections, '$.shoe') AS shoe FROM workout WHERE shoe NOT NULL"));
    for (query.run(); query.nextRow();) {
        names << query.take<QString>();
    }
    for (const auto& [id, name] : importedShoes(database)) {
        names << name;
    }
    names.removeDuplicates();
    return names;
}

void renameShoeOfWorkouts(Database& database, const QString& from, const QString& to)
{
    for (const auto& [id, name] : importedShoes(database)) {
        if (name == from) {
            execute(database,
                    QStringLiteral("UPDATE workout SET corrections = json_set(corrections, '$.shoe', ?) WHERE id = ?"),
                    to, id);
        }
    }
    for (const char* column : {"corrections", "earlier_corrections"}) {
        execute(database,
                QStringLiteral("UPDATE workout SET %1 = json_set(%1, '$.shoe', ?) WHERE json_extract(%1, '$.shoe') = ?")
                    .arg(QLatin1String(column)),
                to, from);
    }
}

std::vector<Workout> loadWorkouts(Database& database, OriginSet readable)
{
    std::vector<Workout> workouts;
    workouts.reserve(countWorkouts(database, false));
    std::unordered_map<WorkoutId, std::vector<Recording>> laterCopies;
    std::unordered_map<WorkoutId, WorkoutEdits> unclaimed = loadEdits(database, false);
    forEachRecording(database, [&](StoredRecording&& stored) {
        if (!readable.contains(stored.recording.origin)) {
            return;
        }
        if (auto edits = unclaimed.extract(stored.workoutId)) {
            workouts.push_back({stored.workoutId, std::move(edits.mapped()), std::move(stored.recording)});
        } else {
            laterCopies[stored.workoutId].push_back(std::move(stored.recording));
        }
    });
    for (Workout& workout : workouts) {
        if (auto copies = laterCopies.extract(workout.id)) {
            joinCopies(database, workout, std::move(copies.mapped()));
        } else {
            workout.edits = withImportedEdits(database, workout.id, std::move(workout.edits), {&workout.recording, 1});
        }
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

void updateEdits(Database& database, WorkoutId id, const WorkoutEdits& edits)
{
    // A patch, so that the keys of a newer version stay.
    execute(database,
            QStringLiteral(
                "UPDATE workout SET earlier_corrections = corrections, corrections = json_patch(corrections, ?), "
                "was_edited = TRUE WHERE id = ?"),
            QString::fromUtf8(bytesOf(correctionsJson(edits))), id);
}

bool swapWithEarlierEdits(Database& database, WorkoutId id)
{
    return execute(
               database,
               QStringLiteral("UPDATE workout SET corrections = earlier_corrections, earlier_corrections = corrections "
                              "WHERE id = ? AND earlier_corrections NOT NULL"),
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
    const auto first = loadEditsOf(database, kept);
    const auto second = loadEditsOf(database, absorbed);
    if (!first || !second) {
        return;
    }
    execute(database, QStringLiteral(R"(
        UPDATE workout SET
            is_deleted = workout.is_deleted AND other.is_deleted,
            was_edited = workout.was_edited OR other.was_edited,
            earlier_corrections = NULL,
            corrections = json_patch(json_patch(other.corrections, workout.corrections), ?)
        FROM workout AS other
        WHERE workout.id = ? AND other.id = ?)"),
            QString::fromUtf8(bytesOf(correctionsJson(joinedEdits(*first, *second)))), kept, absorbed);
    execute(database, QStringLiteral("UPDATE recording SET workout_id = ? WHERE workout_id = ?"), kept, absorbed);
    execute(database, QStringLiteral("DELETE FROM workout WHERE id = ?"), absorbed);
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
