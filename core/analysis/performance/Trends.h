#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

struct WeekTotals {
    QDate monday;
    int workoutCount = 0;
    double tss = 0;
    double durationS = 0;
    std::map<Sport, double> tssBySport;
    ZoneSeconds zones{};
};

/// Every whole Monday-to-Sunday week that the range touches, empty ones too, counted up to the range's end.
[[nodiscard]] std::vector<WeekTotals> weeklyTotals(const Logbook& logbook, DateRange range);

/// From the first day to the last along a fitted line. Nothing where that is within noise, or under `leastShare`.
[[nodiscard]] std::optional<double> significantChangePercent(const std::vector<QDate>& days,
                                                             const std::vector<double>& values, double leastShare);

struct EfficiencyPoint {
    WorkoutId id = 0;
    QDate day;
    double efficiency = 0;
    double sixWeekMedian = 0; ///< Of the points up to this one.
};

struct EfficiencyHistory {
    std::vector<EfficiencyPoint> points;
};

/// Easy and long outings of one sport, on the surface that has most of them. Runs are as on a cool, calm day.
[[nodiscard]] EfficiencyHistory efficiencyHistory(const Logbook& logbook, Sport sport, DateRange range);

/// The recovery time that Garmin, or a table, gives for a day.
[[nodiscard]] std::optional<double> statedRecoveryHours(const Logbook& logbook, QDate day);

/// The hours by which a day's first workout came before recovery from the one before it; on a rest day, those still
/// missing at its end. Without a stated recovery time, one is estimated from that earlier day's load.
[[nodiscard]] double recoveryDeficitHours(const Logbook& logbook, QDate day);

} // namespace debrief
