#pragma once

#include "services/athlete/Edits.h"

namespace debrief::test {

/// Replaces all that was said about a workout.
[[nodiscard]] inline Result<> editWorkout(Database& database, WorkoutId id, const WorkoutEdits& edits)
{
    return correctWorkouts(database, {{id, [&](WorkoutEdits& stored) { stored = edits; }}});
}

} // namespace debrief::test
