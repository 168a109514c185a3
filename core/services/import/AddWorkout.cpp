#include "services/import/AddWorkout.h"

#include "services/import/Merge.h"
#include "services/import/PreparedFile.h"
#include "store/Recordings.h"
#include "store/Workouts.h"

namespace debrief {
namespace {

Result<WorkoutId> storeTyped(Database& database, const PreparedRow& row)
{
    const auto refuse = [] {
        return fail(ErrorCode::InvalidInput,
                    QCoreApplication::translate(
                        "Edits", "There is already a workout at that time. Correct that one, or choose another time."));
    };
    Transaction transaction(database, Transaction::Mode::Write);
    if (!insertOriginal(database, row.original)) {
        return refuse();
    }
    return mergeRecording(database, row.recording).and_then([&](Merged merged) -> Result<WorkoutId> {
        auto [id, recording] = recordingsOfOriginal(database, row.original.hash).front();
        if (merged == Merged::AsCopy) {
            if (!marksOfWorkout(database, id).isDeleted) {
                return refuse();
            }
            // It is typed again to put the deleted one right, and must not vanish into it.
            id = splitOffRecording(database, recording.id).value();
        }
        transaction.commit();
        return id;
    });
}

} // namespace

Result<WorkoutId> addWorkout(Database& database, const TypedWorkout& workout, const QDateTime& now)
{
    if (workout.start > now) {
        return fail(
            ErrorCode::InvalidInput,
            QCoreApplication::translate("Edits", "That time is still to come. Add a workout once you have done it."));
    }
    return checkTypedWorkout(workout)
        .and_then([&] { return readContents(writeTypedWorkout(workout, now)); })
        .and_then([&](const FileContents& contents) {
            return guarded([&] {
                return storeTyped(database, prepareRow(contents.listed.front(), FileFormat::Typed, Origin::Typed));
            });
        });
}

} // namespace debrief
