#include "services/athlete/Edits.h"

#include "coach/wording/Display.h"
#include "formats/TypedWorkout.h"
#include "services/athlete/CorrectedRecordings.h"
#include "services/import/Merge.h"
#include "store/ImportedEdits.h"
#include "store/Profiles.h"
#include "store/Recordings.h"
#include "store/Workouts.h"

#include <QCoreApplication>

namespace debrief {
namespace {

Result<> foundWorkout(bool wasFound, WorkoutId id)
{
    return wasFound ? Result<>() : fail(unknownWorkout(id));
}

Result<> refuseEdit(const QString& reason)
{
    return fail(ErrorCode::InvalidInput, reason);
}

Result<> checkCrop(const ActivitySummary& recorded, const WorkoutEdits& edits, const std::optional<Activity>& cropped)
{
    constexpr double shortestS = 30;
    if (!cropped || cropped->samples.size() == 0) {
        return refuseEdit(
            cropped ? QCoreApplication::translate("Edits", "Nothing was recorded in that stretch.")
                    : QCoreApplication::translate("Edits", "This workout has only totals, so it cannot be cropped."));
    }
    const auto startUnixS = static_cast<double>(recorded.startUnixS);
    const ValueRange wholeUnixS{startUnixS, startUnixS + std::ceil(recorded.elapsedS)};
    const double fromUnixS = edits.cropStartUnixS.value_or(wholeUnixS.low);
    const double toUnixS = edits.cropEndUnixS.value_or(wholeUnixS.high);
    if (!wholeUnixS.contains(fromUnixS) || !wholeUnixS.contains(toUnixS) || fromUnixS >= toUnixS) {
        return refuseEdit(
            QCoreApplication::translate(
                "Edits", "A crop must start before it ends, and lie within the recording: from 0 to %1 (%2 seconds).")
                .arg(Display::clock(std::ceil(recorded.elapsedS)), QString::number(std::ceil(recorded.elapsedS))));
    }
    if (cropped->summary.timerS < shortestS) {
        return refuseEdit(
            QCoreApplication::translate("Edits", "A crop must keep at least %1 seconds with the timer running.")
                .arg(shortestS));
    }
    return {};
}

/// Holds a new crop or distance against the recording. A corrected distance shrinks and grows with the crop.
Result<> fitToRecording(Database& database, WorkoutId id, const WorkoutEdits& before, WorkoutEdits& after,
                        bool isDistanceNew)
{
    const bool isCropNew = after.cropStartUnixS != before.cropStartUnixS || after.cropEndUnixS != before.cropEndUnixS;
    if (!isCropNew && !isDistanceNew) {
        return {};
    }
    const Recording shown =
        std::ranges::min(recordingsOfWorkout(database, id), isRicher, &StoredRecording::recording).recording;
    const auto readUnscaled = [&](WorkoutEdits edits) {
        edits.distanceKm.reset();
        return readCorrected(database, shown, edits);
    };
    return readUnscaled(after).and_then([&](const std::optional<Activity>& activity) -> Result<> {
        if (Result<> checked = isCropNew && after.isCropped() ? checkCrop(shown.summary, after, activity) : Result<>();
            !checked || !after.distanceKm) {
            return checked;
        }
        const ActivitySummary& summary = activity ? activity->summary : shown.summary;
        if (isDistanceNew) {
            return checkTypedSpeed(after.sport.value_or(summary.sport), *after.distanceKm * metresPerKm,
                                   summary.timerS);
        }
        return readUnscaled(before).map([&](const std::optional<Activity>& earlier) {
            const ActivitySummary& was = earlier ? earlier->summary : shown.summary;
            const double share = summary.distanceM > 0 && was.distanceM > 0 ? *summary.distanceM / *was.distanceM
                                                                            : summary.timerS / was.timerS;
            after.distanceKm = std::clamp(*after.distanceKm * share, distanceRangeKm.low, distanceRangeKm.high);
        });
    });
}

/// A pair keeps the spelling in which it was first typed.
QString knownSpellingOf(Database& database, const QString& shoe)
{
    QStringList known;
    for (const Shoe& each : loadProfile(database).shoes) {
        known << each.name;
    }
    known << shoesOfWorkouts(database) << shoe;
    return *std::ranges::find_if(known,
                                 [&](const QString& name) { return name.compare(shoe, Qt::CaseInsensitive) == 0; });
}

Result<> correctOne(Database& database, WorkoutId id, const WorkoutChange& change)
{
    const auto before = loadShownEditsOf(database, id);
    if (!before) {
        return fail(unknownWorkout(id));
    }
    WorkoutEdits after = *before;
    change(after);
    // A distance that is given again with a new crop is meant for that crop.
    WorkoutEdits probe = *before;
    probe.distanceKm.reset();
    change(probe);
    after.name = after.name.simplified();
    if (after.shoe != before->shoe && !after.shoe.isEmpty()) {
        after.shoe = knownSpellingOf(database, after.shoe.simplified());
    }
    return checkChanges(correctionFields(), *before, after)
        .and_then([&] { return fitToRecording(database, id, *before, after, probe.distanceKm.has_value()); })
        .map([&] { updateShownEdits(database, id, *before, after); });
}

} // namespace

Result<> correctWorkouts(Database& database, const std::map<WorkoutId, WorkoutChange>& changes)
{
    return guarded([&]() -> Result<> {
        Transaction transaction(database, Transaction::Mode::Write);
        for (const auto& [id, change] : changes) {
            if (Result<> corrected = correctOne(database, id, change); !corrected) {
                return corrected;
            }
        }
        transaction.commit();
        return {};
    });
}

Result<> undoCorrection(Database& database, WorkoutId id)
{
    return guarded([&]() -> Result<> {
        if (!swapWithEarlierEdits(database, id)) {
            return fail(ErrorCode::NotFound,
                        QCoreApplication::translate("Edits", "That workout has no correction to undo."));
        }
        return {};
    });
}

Result<> deleteWorkout(Database& database, WorkoutId id)
{
    return guarded([&] { return foundWorkout(setDeleted(database, id, true), id); });
}

Result<> restoreWorkout(Database& database, WorkoutId id)
{
    return guarded([&] { return foundWorkout(setDeleted(database, id, false), id); });
}

Result<int> restoreAllWorkouts(Database& database)
{
    return guarded([&]() -> Result<int> { return restoreDeleted(database); });
}

Result<int> countDeletedWorkouts(Database& database)
{
    return guarded([&]() -> Result<int> { return countWorkouts(database, true); });
}

Result<WorkoutId> separateRecording(Database& database, RecordingId id)
{
    return guarded([&]() -> Result<WorkoutId> {
        Transaction transaction(database, Transaction::Mode::Write);
        const auto workoutId = splitOffWithTwins(database, id);
        if (!workoutId) {
            return fail(ErrorCode::NotFound,
                        QCoreApplication::translate("Edits", "This recording is not merged with another."));
        }
        transaction.commit();
        return *workoutId;
    });
}

} // namespace debrief
