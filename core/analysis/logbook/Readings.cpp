#include "analysis/logbook/Readings.h"

#include "analysis/classification/Parts.h"
#include "analysis/samples/HeartRateQuality.h"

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

/// A run's running, where stops and walking took enough of it to matter. Else the device's own means stand.
std::optional<WorkoutPart> runningBetweenStops(const Workout& workout, const std::optional<WorkoutPart>& running)
{
    constexpr double leastStoppedShare = 0.01;
    return workout.recording.summary.sport == Sport::Running && running &&
                   running->durationS < (1 - leastStoppedShare) * workout.recording.summary.timerS
               ? running
               : std::nullopt;
}

std::optional<double> speedBetweenStopsMps(const Workout& workout, const std::optional<WorkoutPart>& moving)
{
    const auto running = runningBetweenStops(workout, moving);
    return running ? within(running->speedMps(), possibleSpeedMps(Sport::Running)) : trustedSpeedMps(workout);
}

} // namespace

double countedTimerS(const Workout& workout)
{
    return std::max(0.0, workout.recording.summary.timerS - workout.recording.figures.repairs.excessTimerS);
}

double activeS(const Workout& workout)
{
    double standingS = 0;
    double underWayS = 0;
    for (const Segment& segment : workout.recording.figures.segments) {
        (segment.movement == Movement::Standing ? standingS : underWayS) += segment.durationS;
    }
    // Some devices record through a stop and leave it out of their timer, which must not lose it twice.
    const double timerS = countedTimerS(workout);
    return std::max(timerS - standingS, std::min(timerS, underWayS));
}

std::optional<double> countedDistanceM(const Workout& workout)
{
    const std::optional<double>& statedM = workout.recording.summary.distanceM;
    return statedM ? std::optional(std::max(0.0, *statedM - workout.recording.figures.repairs.excessDistanceM))
                   : std::nullopt;
}

std::optional<double> trustedSpeedMps(const Workout& workout)
{
    const ActivitySummary& summary = workout.recording.summary;
    const double seconds = workout.recording.figures.swimTimeS.value_or(countedTimerS(workout));
    if (!summary.distanceM || seconds <= 0) {
        return std::nullopt;
    }
    return within(*countedDistanceM(workout) / seconds, possibleSpeedMps(summary.sport));
}

std::optional<double> movingSpeedMps(const Workout& workout)
{
    return speedBetweenStopsMps(workout, joinMoving(workout.recording.figures.segments));
}

std::optional<double> trustedHeartRateBpm(const Workout& workout)
{
    const ActivitySummary& summary = workout.recording.summary;
    const HeartRateHistogram& histogram = workout.recording.figures.heartRate;
    const bool isPatchy =
        !histogram.seconds.empty() && coveredSeconds(histogram) < leastCoverage * countedTimerS(workout);
    if (workout.edits.hasBadHeartRate || isPatchy) {
        return std::nullopt;
    }
    return within(summary.avgHeartRateBpm, possibleHeartRateBpm);
}

std::optional<double> movingHeartRateBpm(const Workout& workout)
{
    const auto averageBpm = trustedHeartRateBpm(workout);
    const auto running =
        averageBpm ? runningBetweenStops(workout, joinMoving(workout.recording.figures.segments)) : std::nullopt;
    return running && running->heartRateBpm ? within(running->heartRateBpm, possibleHeartRateBpm) : averageBpm;
}

std::optional<double> temperatureC(const Workout& workout)
{
    if (workout.edits.temperatureC) {
        return workout.edits.temperatureC;
    }
    return workout.weather ? workout.weather->temperatureC : workout.recording.summary.avgTemperatureC;
}

std::optional<double> trustedOutput(const Workout& workout)
{
    const Figures& figures = workout.recording.figures;
    switch (workout.recording.summary.sport) {
    case Sport::Running: {
        const auto running = joinMoving(figures.segments);
        const auto speed = speedBetweenStopsMps(workout, running);
        const double gradeFactor = running && running->distanceM > 0 ? running->output / running->speedMps() : 1;
        return speed ? within(*speed * gradeFactor, possibleSpeedMps(Sport::Running)) : speed;
    }
    case Sport::Cycling:
        if (figures.isMotorAssisted) {
            return std::nullopt;
        }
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
