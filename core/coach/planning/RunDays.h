#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

enum class RunRole { Rest, Easy, Workout, Long };

/// Monday first.
using RunDays = std::array<RunRole, daysPerWeek>;

/// On how many days the athlete runs in a good week, as known before `monday`. Three to six.
[[nodiscard]] int usualRunDayCount(const Logbook& logbook, QDate monday);

/// Which weekday takes which run. The athlete's own week, settings and habits come first; a workout stays clear of
/// other demanding days, or is left out. One of a blocked day goes to a free day, where there is room.
[[nodiscard]] RunDays layOutRuns(const Logbook& logbook, QDate monday, int runCount, int workoutCount);

} // namespace debrief
