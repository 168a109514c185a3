#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief::why {

/// What can be explained. Pace is in seconds a kilometre for every sport, so higher is slower.
enum class Metric { Pace, HeartRate, Efficiency, Drift, CadenceStability, Power };

constexpr auto describe(Metric /*tag*/)
{
    using enum Metric;
    return std::to_array<EnumRow<Metric>>({
        {Pace, "avg_pace"},
        {HeartRate, "avg_heart_rate"},
        {Efficiency, "efficiency"},
        {Drift, "hr_drift"},
        {CadenceStability, "cadence_stability"},
        {Power, "power"},
    });
}

[[nodiscard]] constexpr bool isWorseHigher(Metric metric)
{
    return metric == Metric::Pace || metric == Metric::HeartRate || metric == Metric::Drift;
}

/// These are percentages already, and drift can be zero, so their changes are told in percentage points.
[[nodiscard]] constexpr bool isInPoints(Metric metric)
{
    return metric == Metric::Drift || metric == Metric::CadenceStability;
}

/// The scale on which effects add up, with one unit close to one percent: 100 x ln, or the points as they are.
[[nodiscard]] double toScale(Metric metric, double value);
[[nodiscard]] double fromScale(Metric metric, double scaled);
/// A difference on that scale, in percent or percentage points.
[[nodiscard]] double percentOf(Metric metric, double difference);

inline constexpr double steepestMPerKm = 300;

/// Whatever climb a barometer reports there.
[[nodiscard]] constexpr bool isFlat(Surface surface)
{
    return surface == Surface::Indoor || surface == Surface::Track;
}

/// One outing's metric, and the conditions that it was done in.
struct Observation {
    WorkoutId id = 0;
    QDate day;
    double value = 0;
    Surface surface = Surface::Road;
    WorkoutKind kind = WorkoutKind::Easy;
    double durationS = 0;
    std::optional<double> heartRateBpm;
    std::optional<double> output; ///< Watts for a ride, unless its pace is asked about; else speed, not graded.
    std::optional<double> climbMPerKm;
    std::optional<double> slopeCostPercent; ///< What a run's slopes cost in energy, where its samples tell.
    std::optional<double> temperatureC;
    std::optional<Weather> weather;
    bool isRun = true;
};

/// Whether one predictor can hold it: races, repeats and brief efforts follow other laws than steady going.
[[nodiscard]] bool isSteady(const Outing& outing);

/// Nothing where the outing lacks the metric, or is no run, ride or swim of some length.
[[nodiscard]] std::optional<double> metricOf(const Logbook& logbook, const Outing& outing, Metric metric);
/// The metrics that an outing has, the one that it is best judged by first.
[[nodiscard]] std::vector<Metric> metricsOf(const Logbook& logbook, const Outing& outing);
/// The same for a sport: those that any of its outings has.
[[nodiscard]] std::vector<Metric> metricsOf(const Logbook& logbook, Sport sport);
/// The first of an outing's; pace where it has none.
[[nodiscard]] Metric mainMetricOf(const Logbook& logbook, const Outing& outing);

/// A period's steady outings that have the metric, oldest first, without those marked ill. With a `subject`, they end
/// with that outing, ill or not. Where the air's temperature is known beside the watch's a few times, the
/// watch's other readings are corrected by the usual difference.
[[nodiscard]] std::vector<Observation> observe(const Logbook& logbook, DateRange range, Sport sport, Metric metric,
                                               const Outing* subject = nullptr);

} // namespace debrief::why
