#include "store/ImportedEdits.h"

#include "domain/CorrectionFields.h"
#include "store/Originals.h"
#include "store/Query.h"
#include "store/Recordings.h"
#include "store/StoredRemarks.h"
#include "store/Workouts.h"

namespace debrief {
namespace {

/// A row of a service's list holds what the athlete made of a file there.
bool isServiceRow(const Recording& recording)
{
    return recording.origin == Origin::GarminFile || recording.origin == Origin::StravaFile;
}

bool startsWithin(const Recording& one, const Recording& other, int seconds)
{
    return std::abs(one.summary.startUnixS - other.summary.startUnixS) <= seconds;
}

std::optional<Sport> sportByService(const Recording& shown, const Recording& row)
{
    const Sport recorded = shown.summary.sport;
    const Sport listed = row.summary.sport;
    const bool isGuess = shown.figures.repairs.isSportGuessed;
    // Strava's types come in any language, so there "other" may only be a word that is not known.
    const bool saysNothing =
        listed == Sport::Other && (row.origin == Origin::StravaFile || isGuess || !isCoached(recorded));
    // A ride that was saved as a run is still listed as one, and is still beyond any runner.
    const bool isBeyondARunner = isGuess && recorded == Sport::Cycling && listed == Sport::Running;
    if (listed == recorded || saysNothing || isBeyondARunner) {
        return std::nullopt;
    }
    // Between such as cardio and strength, services merely draw other lines.
    const auto matters = [](Sport sport) { return isCoached(sport) || isOnFoot(sport); };
    const bool wasCorrected = startsWithin(shown, row, 60) && (matters(recorded) || matters(listed));
    return isGuess || recorded == Sport::Other || wasCorrected ? std::optional(listed) : std::nullopt;
}

std::optional<double> distanceKmByService(Database& database, const Recording& shown, const Recording& row)
{
    constexpr int roundingS = 3;
    constexpr double roundingM = 20;
    const ActivitySummary& recorded = shown.summary;
    const double listedM = row.summary.distanceM.value_or(0);
    // Where the time differs, the workout was trimmed there, or another device recorded it.
    const double lengthsDifferS =
        std::min(std::abs(recorded.timerS - row.summary.timerS), std::abs(recorded.elapsedS - row.summary.elapsedS));
    if (!distanceRangeKm.contains(listedM / metresPerKm) || !startsWithin(shown, row, roundingS) ||
        lengthsDifferS > roundingS) {
        return std::nullopt;
    }
    // Strava measures each route anew, and so does Debrief a GPX file's. Garmin lists what the watch said.
    const bool wasCorrected = row.origin == Origin::GarminFile &&
                              std::abs(listedM - recorded.distanceM.value_or(0)) > roundingM &&
                              formatOfOriginal(database, shown.originalHash) != FileFormat::Gpx;
    return !recorded.distanceM || wasCorrected ? std::optional(listedM / metresPerKm) : std::nullopt;
}

/// Where rows disagree, the richest has the last word.
WorkoutEdits importedEditsOf(Database& database, std::span<const Recording> copies)
{
    WorkoutEdits edits;
    for (const Recording& row : copies | std::views::reverse | std::views::filter(isServiceRow)) {
        const ServiceRemarks remarks = remarksOf(database, row);
        edits.note = remarks.note.isEmpty() ? edits.note : remarks.note;
        edits.shoe = remarks.shoe.isEmpty() ? edits.shoe : remarks.shoe;
        edits.kind = remarks.isRace ? WorkoutKind::Race : edits.kind;

        const Recording& shown = copies.front();
        if (isServiceRow(shown) || shown.origin == Origin::Typed || shown.summary.isMultisportLeg || row.isWholeRace) {
            continue;
        }
        if (const auto sport = sportByService(shown, row)) {
            edits.sport = sport;
        }
        if (const auto distanceKm = distanceKmByService(database, shown, row)) {
            edits.distanceKm = distanceKm;
        }
    }
    return edits;
}

std::vector<Recording> copiesOfWorkout(Database& database, WorkoutId id)
{
    std::vector<Recording> copies;
    for (StoredRecording& stored : recordingsOfWorkout(database, id)) {
        copies.push_back(std::move(stored.recording));
    }
    std::ranges::sort(copies, isRicher);
    return copies;
}

} // namespace

WorkoutEdits withImportedEdits(Database& database, WorkoutId id, WorkoutEdits own, std::span<const Recording> copies)
{
    const WorkoutEdits imported = importedEditsOf(database, copies);
    const WorkoutEdits unsaid;
    if (imported == unsaid) {
        return own;
    }
    const QStringList declined = declinedKeysOf(database, id);
    const auto fill = [&](auto value, const char* key) {
        if (own.*value == unsaid.*value && !declined.contains(QLatin1String(key))) {
            own.*value = imported.*value;
        }
    };
    fill(&WorkoutEdits::note, "note");
    fill(&WorkoutEdits::shoe, "shoe");
    fill(&WorkoutEdits::kind, "kind");
    fill(&WorkoutEdits::sport, "sport");
    // The service's distance is that of the whole.
    if (!own.isCropped()) {
        fill(&WorkoutEdits::distanceKm, "distance_km");
    }
    return own;
}

std::optional<WorkoutEdits> loadShownEditsOf(Database& database, WorkoutId id)
{
    const auto own = loadEditsOf(database, id);
    return own ? std::optional(withImportedEdits(database, id, *own, copiesOfWorkout(database, id))) : std::nullopt;
}

void updateShownEdits(Database& database, WorkoutId id, const WorkoutEdits& before, const WorkoutEdits& after)
{
    WorkoutEdits own = loadEditsOf(database, id).value_or(WorkoutEdits{});
    applyDifference(own, before, after);
    // A crop of mere standing leaves the distance as it was, and it must not fall back to the file's.
    own.distanceKm = after.isCropped() ? after.distanceKm : own.distanceKm;
    updateEdits(database, id, own);

    const WorkoutEdits imported = importedEditsOf(database, copiesOfWorkout(database, id));
    QStringList declined = declinedKeysOf(database, id);
    for (const CorrectionField& field : correctionFields()) {
        const InputJson unsaid = field.read({});
        if (field.read(before) != unsaid && field.read(after) == unsaid && field.read(imported) != unsaid) {
            declined << field.key;
        }
    }
    declined.removeDuplicates();
    storeDeclinedKeys(database, id, declined);
}

QStringList declinedKeysOf(Database& database, WorkoutId id)
{
    QStringList keys;
    Query query(database,
                QStringLiteral("SELECT value FROM workout, json_each(corrections, '$.declined') WHERE workout.id = ?"));
    for (query.run(id); query.nextRow();) {
        keys << query.take<QString>();
    }
    return keys;
}

void storeDeclinedKeys(Database& database, WorkoutId id, const QStringList& keys)
{
    if (!keys.isEmpty()) {
        execute(database,
                QStringLiteral(
                    "UPDATE workout SET corrections = json_set(corrections, '$.declined', json(?)) WHERE id = ?"),
                QString::fromUtf8(bytesOf(std::vector<QString>(keys.begin(), keys.end()))), id);
    }
}

} // namespace debrief
