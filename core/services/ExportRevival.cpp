#include "services/ExportRevival.h"

#include "analysis/Measure.h"
#include "formats/SportWords.h"
#include "formats/export/ExportState.h"
#include "services/Edits.h"
#include "services/ProfileCheck.h"
#include "store/Profiles.h"
#include "store/Recordings.h"
#include "store/SyncLog.h"
#include "store/Workouts.h"

#include <QCoreApplication>

#include <algorithm>

namespace debrief {
namespace {

Profile filledInFrom(Profile own, const Profile& exported)
{
    const Preferences unset;
    forEachExportedPreference([](const char* /*key*/, auto& mine, const auto& theirs,
                                 const auto& usual) { mine = mine == usual ? theirs : mine; },
                              own.preferences, exported.preferences, unset);
    // Of two with one date, the later in the list is stored.
    own.thresholds.insert(own.thresholds.begin(), exported.thresholds.begin(), exported.thresholds.end());
    own.races.insert(own.races.begin(), exported.races.begin(), exported.races.end());
    own.ceilingsMin.insert(exported.ceilingsMin.begin(), exported.ceilingsMin.end());
    own.illDays.insert(exported.illDays.begin(), exported.illDays.end());
    own.week = own.week ? own.week : exported.week;
    return own;
}

/// Those that are here, with the origin and name that they had.
std::vector<StoredRecording> reviveRecordings(Database& database, const ExportedWorkout& workout)
{
    std::vector<StoredRecording> found;
    for (const ExportedRecording& exported : workout.recordings) {
        for (auto& [id, recording] : recordingsOfOriginal(database, exported.originalHash)) {
            if (recording.part != exported.part) {
                continue;
            }
            if (recording.origin != exported.origin || recording.summary.name != exported.name) {
                recording.origin = exported.origin;
                recording.summary.name = formats::cleanName(exported.name);
                saveRecording(database, id, recording, analysisVersion);
            }
            found.push_back({id, recording});
        }
    }
    return found;
}

/// Parts them from the copies that the import merged them with. Returns their workout.
WorkoutId keepApartAgain(Database& database, const std::vector<StoredRecording>& recordings)
{
    const WorkoutId merged = recordings.front().workoutId;
    const auto ownCount = std::ranges::count(recordings, merged, &StoredRecording::workoutId);
    const WorkoutId id = std::ssize(recordingsOfWorkout(database, merged)) > ownCount
                             ? *splitOffRecording(database, recordings.front().recording.id)
                             : merged;
    for (const auto& [workoutId, recording] : recordings) {
        if (workoutId == merged) {
            moveRecording(database, recording.id, id, recording.isWholeRace);
        }
    }
    markKeptApart(database, id);
    return id;
}

/// Returns how many of them are not here.
Result<int> reviveWorkouts(Database& database, const std::vector<ExportedWorkout>& workouts)
{
    const std::unordered_map<WorkoutId, WorkoutEdits> typedHere = loadEdits(database, true);
    int missing = 0;
    for (const ExportedWorkout& workout : workouts) {
        const std::vector<StoredRecording> recordings = reviveRecordings(database, workout);
        if (recordings.empty()) {
            ++missing;
            continue;
        }
        const WorkoutId id = workout.isKeptApart ? keepApartAgain(database, recordings) : recordings.front().workoutId;
        if (typedHere.contains(id) && typedHere.at(id) != WorkoutEdits{}) {
            continue;
        }
        const Result<> revived = editWorkout(database, id, workout.edits).and_then([&] {
            return workout.isDeleted ? deleteWorkout(database, id) : Result<>();
        });
        if (!revived) {
            return fail(revived.error());
        }
    }
    return missing;
}

} // namespace

Result<int> reviveExportState(Database& database, const QByteArray& bytes)
{
    return readExportState(bytes).and_then([&](const ExportState& state) {
        Transaction transaction(database, Transaction::Mode::Write);
        return checkProfile(state.profile)
            .and_then([&] { return checkProfile({.thresholds = state.garminThresholds}); })
            .and_then([&] { return reviveWorkouts(database, state.workouts); })
            .map([&](int missing) {
                storeProfile(database, filledInFrom(loadProfile(database), state.profile));
                if (loadGarminThresholds(database).empty()) {
                    for (const DatedThreshold& threshold : state.garminThresholds) {
                        storeGarminThreshold(database, threshold);
                    }
                }
                transaction.commit();
                return missing;
            });
    });
}

} // namespace debrief
