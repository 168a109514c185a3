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

Result<> correctWorkout(Database& database, WorkoutId id, const WorkoutChange& change)
{
    return guarded([&]() -> Result<> {
        Transaction transaction(database, Transaction::Mode::Write);
        const auto before = loadEditsOf(database, id);
        if (!before) {
            return fail(unknownWorkout(id));
        }
        WorkoutEdits after = *before;
        change(after);
        return checkChanges(correctionFields(), *before, after).map([&] {
            updateEdits(database, id, after);
            transaction.commit();
        });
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
