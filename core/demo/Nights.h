#pragma once

#include "demo/Calendar.h"

#include <QByteArray>

namespace debrief::demo {

inline constexpr double usualSleepHours = 7.4;

/// The night that ends on a day of the calendar.
struct Night {
    QDate day;
    QTime wakeTime;
    double sleepHours = 0;
    double hrvMs = 0;
    double lowestBpm = 0;
    bool wasRingWorn = true;
};

/// One for each day of the calendar.
[[nodiscard]] std::vector<Night> nightsOf(const Calendar& calendar);

/// The nights that are over by `now`, as the table "sleepmodel.csv" of a ring's export.
[[nodiscard]] QByteArray ringExportOf(const std::vector<Night>& nights, const QDateTime& now);

} // namespace debrief::demo
