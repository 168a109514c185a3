#include "domain/Workout.h"

#include <QCoreApplication>

namespace debrief {

Error unknownWorkout(WorkoutId id)
{
    return {ErrorCode::NotFound, QCoreApplication::translate("Workout", "There is no workout with the id %1.").arg(id)};
}

} // namespace debrief
