#pragma once

#include "demo/Plan.h"

namespace debrief::demo {

struct CalendarDay {
    QDate date;
    std::vector<Plan> plans; ///< In order.
    bool isIll = false;
    bool isHoliday = false;
    bool isRace = false;
};

struct Calendar {
    std::vector<CalendarDay> days; ///< Every day up to today, oldest first.
    std::vector<Race> races;       ///< Those that were run.
};

/// The last workout is a run that is over by `now`, and ended about a day before it at most.
[[nodiscard]] Calendar planCalendar(const QDateTime& now, int years);

/// An instant in the time zone of `now`.
[[nodiscard]] QDateTime inZoneOf(const QDateTime& now, QDate date, QTime time);

} // namespace debrief::demo
