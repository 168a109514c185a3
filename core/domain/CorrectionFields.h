#pragma once

#include "domain/Field.h"
#include "domain/Workout.h"

namespace debrief {

inline constexpr int longestNote = 10'000;
inline constexpr int longestTitle = 200;
inline constexpr int longestShoeName = 60;
inline constexpr ValueRange distanceRangeKm{0.01, 2000};

/// What becomes of a correction when two workouts that both have it turn out to be one.
enum class OnJoining {
    KeepFirst,
    Add,
    Drop, ///< It was said of a part, and would be wrong for the whole.
};

enum class CorrectionControl {
    Automatic,
    OwnWidget, ///< The window lays it out itself.
    Crop,      ///< Its two rows are one control, in seconds from the recording's start.
};

struct CorrectionField : Field<WorkoutEdits> {
    OnJoining onJoining = OnJoining::KeepFirst;
    CorrectionControl control = CorrectionControl::Automatic;
};

/// One row for each member of WorkoutEdits, in the order of the window.
[[nodiscard]] const std::vector<CorrectionField>& correctionFields();

/// Every key, with null where the athlete said nothing.
[[nodiscard]] InputJson correctionsJson(const WorkoutEdits& edits);

/// Gives `edits` those values of `after` that differ from `before`, and leaves the rest.
void applyDifference(WorkoutEdits& edits, const WorkoutEdits& before, const WorkoutEdits& after);

[[nodiscard]] WorkoutEdits joinedEdits(WorkoutEdits first, const WorkoutEdits& second);

} // namespace debrief
