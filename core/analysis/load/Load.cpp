#include "analysis/load/Load.h"

#include "analysis/logbook/Readings.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr double thresholdHourTss = 100;
constexpr double mostTssPerHour = 200;
constexpr double briefS = 10 * secondsPerMinute;

struct Candidate {
    LoadMethod method;
    double tss;
    ThresholdSource source;
};

double modestTssPerHour(Sport sport)
{
    switch (sport) {
    case Sport::Running:
        return 55;
    case Sport::Swimming:
    case Sport::Rowing:
    case Sport::Skiing:
        return 45;
    case Sport::Cycling:
    case Sport::Cardio:
    case Sport::Transition:
        return 40;
    case Sport::Walking:
    case Sport::Yoga:
    case Sport::Diving:
        return 15;
    default:
        return 30;
    }
}

/// Friel's table of load for each point of perceived effort. Nobody holds more than threshold beyond an hour.
Load byEffort(double effort, double hours)
{
    constexpr double thresholdEffort = 8;
    const double tssPerHour =
        effort < thresholdEffort - 1 ? 10 * (effort + 1) : thresholdHourTss + 20 * (effort - thresholdEffort);
    return {std::min(hours, 1.0) * tssPerHour + std::max(hours - 1, 0.0) * std::min(tssPerHour, thresholdHourTss),
            LoadMethod::Effort};
}

/// The mean of the squared intensity. Segment by segment for a run, as repeats cost more than their average pace tells.
double squaredIntensity(const Workout& workout, double output, double threshold)
{
    RunningMean squared;
    if (workout.recording.summary.sport == Sport::Running) {
        for (const Segment& segment : workout.recording.figures.segments) {
            squared.add(segment.output * segment.output, segment.durationS);
        }
    }
    return squared.value().value_or(output * output) / (threshold * threshold);
}

std::optional<Candidate> byOutput(const Workout& workout, const Thresholds& thresholds)
{
    const ActivitySummary& summary = workout.recording.summary;
    const auto output = trustedOutput(workout);
    const auto threshold = thresholdOutput(summary.sport, thresholds);
    if (!output || !threshold) {
        return std::nullopt;
    }
    const double hours = workout.recording.figures.swimTimeS.value_or(countedTimerS(workout)) / secondsPerHour;
    const double rate = summary.sport == Sport::Swimming ? std::pow(*output / threshold->value, 3)
                                                         : squaredIntensity(workout, *output, threshold->value);
    return Candidate{summary.sport == Sport::Cycling ? LoadMethod::Power : LoadMethod::Pace,
                     hours * rate * thresholdHourTss, threshold->source};
}

std::optional<Candidate> byHeartRate(const Workout& workout, const Thresholds& thresholds)
{
    const auto averageBpm = trustedHeartRateBpm(workout);
    if (!averageBpm) {
        return std::nullopt;
    }
    const double restBpm = thresholds[ThresholdKind::RestingHeartRate]->value;
    const double maxBpm = thresholds[ThresholdKind::MaxHeartRate]->value;
    const Threshold lthr = *thresholds[ThresholdKind::Lthr];
    // Banister's TRIMP for one minute, less its constant factor, which cancels.
    const auto reserveAt = [&](double bpm) { return (bpm - restBpm) / (maxBpm - restBpm); };
    const auto weightAt = [&](double bpm) { return std::exp(1.92 * reserveAt(bpm)); };
    const auto trimp = [&](double bpm) { return std::max(reserveAt(bpm), 0.0) * weightAt(bpm); };

    // A mean over the covered seconds, applied to the whole timer time, so that a dropout costs no load.
    RunningMean rate;
    const HeartRateHistogram& histogram = workout.recording.figures.heartRate;
    int bpm = histogram.lowestBpm;
    // Stepped from beat to beat: a power for each would be a quarter of the time that a long history takes to open.
    double weight = weightAt(bpm);
    const double weightStep = weightAt(bpm + 1) / weight;
    for (const std::uint32_t seconds : histogram.seconds) {
        rate.add(std::max(reserveAt(bpm++), 0.0) * weight, seconds);
        weight *= weightStep;
    }
    const double hours = countedTimerS(workout) / secondsPerHour;
    return Candidate{LoadMethod::HeartRate,
                     hours * rate.value().value_or(trimp(*averageBpm)) / trimp(lthr.value) * thresholdHourTss,
                     lthr.source};
}

} // namespace

Load loadOf(const Workout& workout, const Thresholds& thresholds, LoadBasis basis)
{
    const ActivitySummary& summary = workout.recording.summary;
    const double hours = countedTimerS(workout) / secondsPerHour;
    if (workout.edits.manualTss) {
        return {.tss = *workout.edits.manualTss, .method = LoadMethod::Manual, .isEstimate = false};
    }
    if (basis == LoadBasis::TrainingEffect && summary.aerobicEffect) {
        return {.tss = hours * (*summary.aerobicEffect + summary.anaerobicEffect.value_or(0)) * 50,
                .method = LoadMethod::TrainingEffect,
                .isEstimate = false};
    }

    if (workout.recording.origin == Origin::Typed && workout.effort()) {
        return byEffort(*workout.effort(), hours);
    }

    std::array candidates{byOutput(workout, thresholds), byHeartRate(workout, thresholds)};
    // A treadmill's speed is the watch's guess, and its incline unknown, so there the pulse goes first.
    if (summary.sport == Sport::Running && summary.surface == Surface::Indoor) {
        std::ranges::reverse(candidates);
    }
    const auto& [first, second] = candidates;
    if (first && second && first->source == ThresholdSource::Estimate && second->source == ThresholdSource::Athlete) {
        std::ranges::reverse(candidates);
    }

    bool rejectedSensor = isCoached(summary.sport) && summary.distanceM && !trustedSpeedMps(workout);
    for (const std::optional<Candidate>& candidate : candidates) {
        // A few minutes can be run far above what an hour allows.
        const double briefShare = summary.timerS < briefS ? 1.5 : 1;
        if (candidate && candidate->tss <= briefShare * mostTssPerHour * hours) {
            return {candidate->tss, candidate->method, candidate->source == ThresholdSource::Estimate, rejectedSensor};
        }
        rejectedSensor = rejectedSensor || candidate.has_value();
    }
    if (const auto effort = workout.effort()) {
        Load load = byEffort(*effort, hours);
        load.rejectedSensor = rejectedSensor;
        return load;
    }
    const Sport effortLike = workout.recording.figures.isMotorAssisted ? Sport::Walking : summary.sport;
    return {hours * modestTssPerHour(effortLike), LoadMethod::Duration, true, rejectedSensor};
}

} // namespace debrief
