#pragma once

#include "coach/planning/Outlook.h"

namespace debrief {

/// In steps of five minutes, and fifteen at least.
[[nodiscard]] int nearestFiveMin(double minutes);

/// The longest that is prescribed for a type of workout: the athlete's setting, else a default.
[[nodiscard]] int ceilingMin(const Profile& profile, WorkoutType type);

/// From the athlete's own median for that type, as known on the morning of `day`.
[[nodiscard]] AllowedDurations allowedDurations(const Logbook& logbook, WorkoutType type, QDate day);

/// The same median before rounding and limits. Absent where the last eight weeks hold none of that type.
[[nodiscard]] std::optional<double> usualDurationMin(const Logbook& logbook, WorkoutType type, QDate day);

} // namespace debrief
