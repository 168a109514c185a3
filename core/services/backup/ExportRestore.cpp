#include "services/backup/ExportRestore.h"

#include "domain/SettingFields.h"
#include "formats/SportWords.h"
#include "formats/export/ExportState.h"
#include "services/athlete/Edits.h"
#include "services/athlete/ProfileCheck.h"
#include "services/athlete/Shoes.h"
#include "store/AdvisedDays.h"
#include "store/Identity.h"
#include "store/ImportedEdits.h"
#include "store/Profiles.h"
#include "store/Recordings.h"
#include "store/SyncLog.h"
#include "store/WeatherDays.h"
#include "store/Workouts.h"

#include <algorithm>

namespace debrief {
namespace {

Profile filledInFrom(Profile own, const Profile& exported, const QStringList& chosenKeys, bool isOwnExport)
{
    for (const SettingField& field : settingFields()) {
        if (field.scope == SettingScope::Athlete && !chosenKeys.contains(field.key)) {
            field.write(own.preferences, field.read(exported.preferences));
        }
    }
    // Of two with one date, the later in the list is stored.
    own.thresholds.insert(own.thresholds.begin(), exported.thresholds.begin(), exported.thresholds.end());
    own.races.insert(own.races.begin(), exported.races.begin(), exported.races.end());
    own.ceilingsMin.insert(exported.ceilingsMin.begin(), exported.ceilingsMin.end());
    own.illDays.insert(exported.illDays.begin(), exported.illDays.end());
    own.checkIns.insert(exported.checkIns.begin(), exported.checkIns.end());
    own.dayChanges.insert(exported.dayChanges.begin(), exported.dayChanges.end());
    // This log's own pairs may have been renamed or removed since it was exported.
    if (own.shoes.empty() || !isOwnExport) {
        for (const Shoe& shoe : exported.shoes) {
            if (findShoe(own, shoe.name) == nullptr) {
                own.shoes.push_back(shoe);
            }
        }
        own.defaultShoes.insert(exported.defaultShoes.begin(),
                                own.defaultShoes.empty()
                                    ? exported.defaultShoes.end()
                                    : exported.defaultShoes.lower_bound(own.defaultShoes.begin()->first));
    }
    own.week = own.week ? own.week : exported.week;
    return own;
}

/// Those that are here, with the name that they had. What was synced is so again only in the same database: in another
/// it was imported, and stays when Garmin's data is deleted.
std::vector<StoredRecording> restoreRecordings(Database& database, const ExportedWorkout& workout, bool isOwnExport)
{
    std::vector<StoredRecording> found;
    for (const ExportedRecording& exported : workout.recordings) {
        for (auto& [id, recording] : recordingsOfOriginal(database, exported.originalHash)) {
            if (recording.part != exported.part) {
                continue;
            }
            const Origin origin = isOwnExport ? exported.origin.value_or(recording.origin) : recording.origin;
            const QString name = exported.name.value_or(recording.summary.name);
            if (recording.origin != origin || recording.summary.name != name) {
                // Not saved whole, which would pass stale figures off as rebuilt.
                changeOrigin(database, recording.originalHash, recording.origin, origin);
                renameRecording(database, recording.originalHash, recording.part, formats::cleanName(name));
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
Result<int> restoreMarks(Database& database, const ExportState& state)
{
    const bool isOwnExport = state.identity == identityOf(database);
    int missing = 0;
    for (const ExportedWorkout& workout : state.workouts) {
        const std::vector<StoredRecording> recordings = restoreRecordings(database, workout, isOwnExport);
        if (recordings.empty()) {
            ++missing;
            continue;
        }
        const WorkoutId id = workout.isKeptApart ? keepApartAgain(database, recordings) : recordings.front().workoutId;
        const bool isUntouched = workout.edits == WorkoutEdits{} && !workout.isDeleted && workout.declinedKeys.empty();
        if (isUntouched || marksOfWorkout(database, id).wasEdited) {
            continue;
        }
        // The notes of two workouts that were joined may be longer than one that is typed.
        if (const Result<> checked =
                checkChanges(correctionFields(), WorkoutEdits{.note = workout.edits.note}, workout.edits);
            !checked) {
            return fail(checked.error());
        }
        updateEdits(database, id, workout.edits);
        storeDeclinedKeys(database, id, {workout.declinedKeys.begin(), workout.declinedKeys.end()});
        std::ignore = setDeleted(database, id, workout.isDeleted);
    }
    return missing;
}

} // namespace

Result<int> restoreExportState(Database& database, const QByteArray& bytes, bool isSuccessor)
{
    return readExportState(bytes).and_then([&](const ExportState& state) {
        Transaction transaction(database, Transaction::Mode::Write);
        if (isSuccessor && !state.identity.isEmpty()) {
            takeIdentity(database, state.identity);
        }
        return checkProfile(state.profile)
            .and_then([&] { return checkProfile({.thresholds = state.garminThresholds}); })
            .and_then([&] { return restoreMarks(database, state); })
            .map([&](int missing) {
                storeProfile(database,
                             filledInFrom(loadProfile(database), state.profile, chosenPreferenceKeys(database),
                                          state.identity == identityOf(database)));
                if (loadGarminThresholds(database).empty()) {
                    for (const DatedThreshold& threshold : state.garminThresholds) {
                        storeGarminThreshold(database, threshold);
                    }
                }
                for (const auto& [place, hours] : state.weather) {
                    restoreWeather(database, place, hours);
                }
                addAdvisedDays(database, state.advised);
                transaction.commit();
                return missing;
            });
    });
}

} // namespace debrief
