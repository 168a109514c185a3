#pragma once

#include "domain/Workout.h"
#include "formats/TypedWorkout.h"
#include "store/Database.h"

namespace debrief {

/// Refuses one that has not begun by `now`, or that is here already. If a device's file of it arrives later, that is
/// shown in its place.
[[nodiscard]] Result<WorkoutId> addWorkout(Database& database, const TypedWorkout& workout, const QDateTime& now);

} // namespace debrief
