#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

inline constexpr double weeklyGrowth = 1.1;

/// The running of the six weeks before a Monday, which a week is planned from.
struct RecentVolume {
    double biggestWeekM = 0;
    double fullWeekM = 0; ///< The mean of the two biggest.
    double meanWeekM = 0; ///< Of the last four.
    double lastWeekM = 0;
    double formerWeekM = 0;   ///< The highest mean of four weeks in a row, within the last sixteen.
    double usualLongRunM = 0; ///< The median of each week's longest, in the weeks that had a run.
    double speedMps = 0;      ///< Of all those runs together.
    double meanTsb = 0;       ///< Over the last week.
    int workoutCount = 0;     ///< Hard runs.
};

/// Any other day serves as `monday` too, for the spans of seven days before it. A run without a distance counts at
/// `coveringMps`.
[[nodiscard]] RecentVolume volumeBefore(const Logbook& logbook, QDate monday, double coveringMps);

[[nodiscard]] double metresRunIn(const Logbook& logbook, DateRange days);

/// Whether there is enough before `day` to plan weeks from: two weeks, and six workouts in the last twelve.
[[nodiscard]] bool hasHistoryToPlan(const Logbook& logbook, QDate day);

} // namespace debrief
