#include "services/Intake.h"

#include "analysis/Copies.h"
#include "analysis/Measure.h"
#include "formats/Formats.h"
#include "store/Recordings.h"
#include "store/Workouts.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace debrief {
namespace {

/// A photo beside the workouts is nobody's fault; a ".fit" that is none is.
bool claimsKnownFormat(const QString& name)
{
    const QString suffix = QFileInfo(name).suffix().toLower();
    return fromKey<FileFormat>(suffix) || suffix == QLatin1String("zip") || suffix == QLatin1String("gz");
}

/// The workouts that hold another copy of this outing, oldest id first.
std::set<WorkoutId> workoutsWithCopyOf(Database& database, const Recording& recording)
{
    const ActivitySummary& summary = recording.summary;
    const auto nearby =
        recordingsDuring(database, summary.startUnixS, summary.startUnixS + std::llround(summary.elapsedS));
    std::set<WorkoutId> found;
    for (const StoredRecording& other : nearby) {
        if (isSameOuting(summary, other.recording.summary)) {
            found.insert(other.workoutId);
        }
    }
    // Legs of one file may overlap, and are never copies of each other.
    for (const StoredRecording& other : nearby) {
        if (other.recording.originalHash == recording.originalHash) {
            found.erase(other.workoutId);
        }
    }
    return found;
}

/// Returns whether it is a new workout.
bool storeRecording(Database& database, const Recording& recording)
{
    const std::set<WorkoutId> copies = workoutsWithCopyOf(database, recording);
    const WorkoutId id = copies.empty() ? insertWorkout(database) : *copies.begin();
    saveRecording(database, id, recording, analysisVersion);
    for (const WorkoutId other : copies) {
        if (other != id) {
            joinWorkouts(database, id, other);
        }
    }
    return copies.empty();
}

std::vector<Recording> recordingsFrom(const std::vector<Activity>& activities, const QByteArray& hash, Origin origin)
{
    std::vector<Recording> recordings;
    recordings.reserve(activities.size());
    for (const Activity& activity : activities) {
        recordings.push_back({.origin = origin,
                              .originalHash = hash,
                              .part = static_cast<int>(recordings.size()),
                              .richness = richnessOf(activity),
                              .summary = activity.summary,
                              .figures = measure(activity)});
    }
    return recordings;
}

} // namespace

PreparedFile prepareFile(const FoundFile& file, Origin origin)
{
    PreparedFile prepared{.name = file.name};
    const Result<FileContents> contents = file.bytes.and_then(readContents);
    if (!contents) {
        if (contents.error().code == ErrorCode::Unsupported && !claimsKnownFormat(file.name)) {
            prepared.skipReason = contents.error().message;
        } else {
            prepared.error = contents.error();
        }
        return prepared;
    }
    prepared.skipReason = contents->skipReason;
    prepared.warnings = contents->warnings;
    if (!contents->activities.empty()) {
        prepared.original = packOriginal(*file.bytes, QLatin1String(keyOf(contents->format)));
        prepared.recordings = recordingsFrom(contents->activities, prepared.original.hash, origin);
    }
    return prepared;
}

void storeFile(Database& database, const PreparedFile& file, ImportReport& report)
{
    if (file.error) {
        report.failed.push_back({file.name, file.error->message});
        return;
    }
    if (file.recordings.empty()) {
        report.skipped.push_back({file.name, file.skipReason});
        return;
    }
    if (!insertOriginal(database, file.original)) {
        report.known += static_cast<int>(file.recordings.size());
        return;
    }
    for (const Recording& recording : file.recordings) {
        ++(storeRecording(database, recording) ? report.added : report.known);
    }
    for (const QString& warning : file.warnings) {
        report.warnings.push_back({file.name, warning});
    }
}

void refreshStaleFigures(Database& database)
{
    for (const QByteArray& hash : staleOriginals(database, analysisVersion)) {
        // An original that no longer reads leaves its workout with the totals that it has.
        const auto contents = guarded([&] { return readContents(loadOriginal(database, hash)); });
        const auto fresh =
            contents ? recordingsFrom(contents->activities, hash, Origin::File) : std::vector<Recording>{};

        Transaction transaction(database, Transaction::Mode::Write);
        for (auto& [workoutId, recording] : recordingsOfOriginal(database, hash)) {
            if (recording.part < std::ssize(fresh)) {
                recording.summary = fresh[recording.part].summary;
                recording.figures = fresh[recording.part].figures;
                recording.richness = fresh[recording.part].richness;
            }
            saveRecording(database, workoutId, recording, analysisVersion);
        }
        transaction.commit();
    }
}

} // namespace debrief
