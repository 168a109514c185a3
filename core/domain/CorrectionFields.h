#pragma once

#include "domain/Field.h"
#include "domain/Workout.h"

namespace debrief {

inline constexpr int longestNote = 10'000;

/// What becomes of a correction when two workouts that both have it turn out to be one.
enum class OnJoining { KeepFirst, Add };

struct CorrectionField : Field<WorkoutEdits> {
    OnJoining onJoining = OnJoining::KeepFirst;
};

/// One row for each member of WorkoutEdits, in the order of the Edit tab.
[[nodiscard]] const std::vector<CorrectionField>& correctionFields();

/// Every key, with null where the athlete said nothing.
[[nodiscard]] InputJson correctionsJson(const WorkoutEdits& edits);

[[nodiscard]] WorkoutEdits joinedEdits(WorkoutEdits first, const WorkoutEdits& second);

} // namespace debrief
