#include "analysis/Readings.h"

#include "analysis/HeartRateQuality.h"

namespace debrief {
namespace {

constexpr ValueRange possiblePowerW{10, 700};

/// Of a whole workout: from a crawl to a little beyond the world's best.
constexpr ValueRange possibleSpeedMps(Sport sport)
{
    switch (sport) {
    case Sport::Running:
        return {0.5, 7.5};
    case Sport::Swimming:
        return {0.15, 2.3};
    default:
        return {0.1, 25};
    }
}

std::optional<double> within(std::optional<double> value, ValueRange range)
{
    return value && range.contains(*value) ? value : std::nullopt;
}

} // namespace

std::optional<double> trustedSpeedMps(const Workout& workout)
{
    const ActivitySummary& summary = workout.recording.summary;
    const double seconds = workout.recording.figures.swimTimeS.value_or(summary.timerS);
    if (!summary.distanceM || seconds <= 0) {
        return std::nullopt;
    }
    return within(*summary.distanceM / seconds, possibleSpeedMps(summary.sport));
}

std::optional<double> trustedHeartRateBpm(const Workout& workout)
{
    const ActivitySummary& summary = workout.recording.summary;
    const HeartRateHistogram& histogram = workout.recording.figures.heartRate;
    const bool isPatchy = !histogram.seconds.empty() && coveredSeconds(histogram) < leastCoverage * summary.timerS;
    if (workout.edits.hasBadHeartRate || isPatchy) {
        return std::nullopt;
    }
    return within(summary.avgHeartRateBpm, possibleHeartRateBpm);
}

std::optional<double> trustedOutput(const Workout& workout)
{
    const Figures& figures = workout.recording.figures;
    switch (workout.recording.summary.sport) {
    case Sport::Running: {
        const auto speed = trustedSpeedMps(workout);
        return speed ? within(figures.gradedSpeedMps.value_or(*speed), possibleSpeedMps(Sport::Running)) : speed;
    }
    case Sport::Cycling:
        return within(figures.normalizedPowerW ? figures.normalizedPowerW : workout.recording.summary.avgPowerW,
                      possiblePowerW);
    case Sport::Swimming:
        return trustedSpeedMps(workout);
    default:
        return std::nullopt;
    }
}

std::optional<ThresholdKind> outputThresholdKind(Sport sport)
{
    switch (sport) {
    case Sport::Running:
        return ThresholdKind::RunPace;
    case Sport::Cycling:
        return ThresholdKind::Ftp;
    case Sport::Swimming:
        return ThresholdKind::SwimPace;
    default:
        return std::nullopt;
    }
}

double convertThresholdOutput(ThresholdKind kind, double value)
{
    if (kind == ThresholdKind::Ftp) {
        return value;
    }
    return (kind == ThresholdKind::RunPace ? 1000 : 100) / value;
}

std::optional<Threshold> thresholdOutput(Sport sport, const Thresholds& thresholds)
{
    const auto kind = outputThresholdKind(sport);
    if (!kind || !thresholds[*kind]) {
        return std::nullopt;
    }
    return Threshold{convertThresholdOutput(*kind, thresholds[*kind]->value), thresholds[*kind]->source};
}

} // namespace debrief
