#pragma once

#include "coach/review/SessionReview.h"

namespace debrief {

/// Finds in an outing what a session asked for, and holds it against that. Nothing where it was another workout.
[[nodiscard]] std::optional<Execution> executionOf(const Logbook& logbook, const Outing& outing,
                                                   const PlannedSession& session);

} // namespace debrief
