#pragma once

#include "analysis/why/Explanation.h"

namespace debrief::why {

enum class Course { Improving, Stable, Declining };

constexpr auto describe(Course /*tag*/)
{
    using enum Course;
    return std::to_array<EnumRow<Course>>({{Improving, "improving"}, {Stable, "stable"}, {Declining, "declining"}});
}

struct TrendPoint {
    QDate day;
    double adjusted = 0; ///< Had the effort, hills, heat and duration been those of the period's last month.
    double fitted = 0;
};

/// The plain mean of a week or a month.
struct PeriodMean {
    QDate first;
    int workoutCount = 0;
    double mean = 0;
};

struct MetricTrend {
    Sport sport = Sport::Running;
    Metric metric = Metric::Pace;
    Basis basis;
    bool isByWeek = true;
    std::vector<PeriodMean> means;
    /// The rest needs enough workouts to allow for the conditions.
    std::vector<TrendPoint> points;
    std::optional<Course> course;
    bool isContested = false; ///< Called stable because it points the other way when seen from the other side.
    double changePercent = 0; ///< From the first workout to the last, along a straight line.
    ValueRange interval;
};

[[nodiscard]] MetricTrend trendOf(const Logbook& logbook, Sport sport, Metric metric, DateRange period);

/// The trends of pace, power, drift and cadence in any sport that are a real improvement.
[[nodiscard]] std::vector<MetricTrend> improvementsIn(const Logbook& logbook, DateRange period);

} // namespace debrief::why
