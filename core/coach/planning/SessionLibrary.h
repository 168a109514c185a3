#pragma once

#include "coach/planning/Targets.h"

namespace debrief {

/// From this length on, a long run is set by distance.
inline constexpr double longRunByDistanceFromM = 10'000;
inline constexpr int shortestRunMin = 20;
/// A hard session needs this long, with its warm-up and cool-down.
inline constexpr int shortestWorkoutMin = 30;

/// A session's steps, fitted to its minutes. Only a hard one that cannot be that short comes out longer. `race` is the
/// one that is run or sharpened for.
[[nodiscard]] PlannedSession spellOut(const SessionOutline& outline, const TrainingTargets& targets,
                                      const std::optional<Race>& race = {}, bool isComingBack = false);

/// The kind of a run of that shape.
[[nodiscard]] WorkoutKind kindOfShape(SessionShape shape);

/// The step that a session is about: its first work.
[[nodiscard]] const PlannedStep& mainStepOf(const PlannedSession& session);

/// The load that it is likely to bring.
[[nodiscard]] double expectedTss(const PlannedSession& session, const TrainingTargets& targets);

} // namespace debrief
