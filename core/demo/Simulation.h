#pragma once

#include "demo/Condition.h"

namespace debrief::demo {

/// What the watch records as the athlete carries out a day's plans, in the time zone of `now`.
[[nodiscard]] std::vector<Activity> simulateDay(const CalendarDay& day, const Condition& condition,
                                                const QDateTime& now);

} // namespace debrief::demo
