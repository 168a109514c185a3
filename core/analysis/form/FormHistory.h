#pragma once

#include "analysis/Logbook.h"

namespace debrief {

/// Runs that may share a baseline were measured by the same kind of sensor, and recorded by the same maker's device.
struct FormSource {
    QString device;
    FormSensor sensor = FormSensor::Steps;

    bool operator==(const FormSource&) const = default;
};

struct FormPoint {
    WorkoutId id = 0;
    QDate day;
    double value = 0;         ///< Early in the run, on the flat, at FormHistory::speedMps.
    double sixWeekMedian = 0; ///< Of the points up to this one.
};

struct FadePoint {
    WorkoutId id = 0;
    QDate day;
    double percent = 0;
    bool isClear = false;
};

/// One metric over months, from one source.
struct FormHistory {
    FormSource source;
    double speedMps = 0; ///< The athlete's usual in these runs.
    std::vector<FormPoint> points;
    /// From the first point to the last along a fitted line; absent where it is within noise.
    std::optional<double> changePercent;
    std::vector<FadePoint> fades; ///< Of the runs that were long and even enough to tell.
};

/// One for each source that measured the metric in that range, the latest in use first.
[[nodiscard]] std::vector<FormHistory> formHistories(const Logbook& logbook, FormMetric metric, DateRange range);

} // namespace debrief
