#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// Runs that may share a baseline were measured by the same kind of sensor, and recorded by the same maker's device.
struct GaitSource {
    QString device;
    GaitSensor sensor = GaitSensor::Steps;

    bool operator==(const GaitSource&) const = default;
};

struct GaitPoint {
    WorkoutId id = 0;
    QDate day;
    double value = 0;         ///< Early in the run, on the flat, at GaitHistory::speedMps.
    double sixWeekMedian = 0; ///< Of the points up to this one.
};

struct FadePoint {
    WorkoutId id = 0;
    QDate day;
    double percent = 0;
    bool isClear = false;
};

/// One metric over months, from one source.
struct GaitHistory {
    GaitSource source;
    double speedMps = 0; ///< The athlete's usual in these runs.
    std::vector<GaitPoint> points;
    /// From the first point to the last along a fitted line; absent where it is within noise.
    std::optional<double> changePercent;
    std::vector<FadePoint> fades; ///< Of the runs that were long and even enough to tell.
};

/// One for each source that measured the metric in that range, the latest in use first.
[[nodiscard]] std::vector<GaitHistory> gaitHistories(const Logbook& logbook, GaitMetric metric, DateRange range);

} // namespace debrief
