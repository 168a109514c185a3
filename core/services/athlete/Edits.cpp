#include "services/athlete/Edits.h"

#include "services/import/Merge.h"
#include "store/Workouts.h"

#include <QCoreApplication>

namespace debrief {
namespace {

Result<> foundWorkout(bool wasFound, WorkoutId id)
{
    return wasFound ? Result<>() : fail(unknownWorkout(id));
}

} // namespace

Result<> checkEditedValues(const WorkoutEdits& edits)
{
    if (edits.manualTss && !manualTssRange.contains(*edits.manualTss)) {
        return fail(ErrorCode::InvalidInput, QCoreApplication::translate("Edits", "A load must be between %1 and %2.")
                                                 .arg(manualTssRange.low)
                                                 .arg(manualTssRange.high));
    }
    if (edits.temperatureC && !airTemperatureRangeC.contains(*edits.temperatureC)) {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate("Edits", "A temperature must be between %1 and %2 °C.")
                        .arg(airTemperatureRangeC.low)
                        .arg(airTemperatureRangeC.high));
    }
    return {};
}

Result<> editWorkout(Database& database, WorkoutId id, const WorkoutEdits& edits)
{
    if (edits.note.size() > longestNote) {
        return fail(ErrorCode::TooLarge,
                    QCoreApplication::translate("Edits", "A note can hold up to %L1 characters.").arg(longestNote));
    }
    return checkEditedValues(edits).and_then(
        [&] { return guarded([&] { return foundWorkout(updateEdits(database, id, edits), id); }); });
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
