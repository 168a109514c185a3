#include "analysis/ThresholdEstimates.h"

#include "analysis/Readings.h"
#include "analysis/Statistics.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr double defaultMaxBpm = 185;
constexpr double defaultRestingBpm = 55;
constexpr double lthrShareOfMax = 0.89;
constexpr double trainingShareOfMax = 0.76;
constexpr double twentyMinutesToHour = 0.95;
/// How speed falls with time. Threshold is what lasts an hour.
constexpr double riegelPower = 1 / riegelExponent - 1;
constexpr double shortestEvidenceS = 15 * secondsPerMinute;

std::optional<Threshold> setByAthlete(const std::vector<DatedThreshold>& set, ThresholdKind kind, QDate day)
{
    std::optional<Threshold> found;
    for (const DatedThreshold& threshold : set) {
        if (threshold.kind == kind && (!found || threshold.from <= day)) {
            found = Threshold{threshold.value, ThresholdSource::Athlete};
        }
    }
    return found;
}

std::optional<Threshold> setOnDevice(std::span<const Entry> recent, ThresholdKind kind,
                                     std::optional<double> DeviceThresholds::*field)
{
    for (const Entry& entry : std::views::reverse(recent)) {
        if (const auto value = entry.figures().deviceThresholds.*field;
            value && plausibleRange(kind).contains(*value)) {
            return Threshold{*value, ThresholdSource::Device};
        }
    }
    return std::nullopt;
}

/// What the runs and rides with a believable pulse show.
struct PulseEvidence {
    std::optional<double> peakBpm;
    std::optional<double> twentyMinuteBpm;
    std::optional<double> usualBpm;
};

PulseEvidence pulseEvidence(std::span<const Entry> recent)
{
    PulseEvidence evidence;
    std::vector<double> peaks;
    std::vector<double> averages;
    peaks.reserve(recent.size());
    averages.reserve(recent.size());
    for (const Entry& entry : recent) {
        const Sport sport = entry.summary().sport;
        if ((sport != Sport::Running && sport != Sport::Cycling) || entry.figures().heartRateFollowsCadence ||
            !entry.heartRateBpm || entry.summary().timerS < shortestEvidenceS) {
            continue;
        }
        averages.push_back(*entry.heartRateBpm);
        peaks.push_back(entry.figures().peakHeartRateBpm.value_or(entry.summary().maxHeartRateBpm.value_or(0)));
        evidence.twentyMinuteBpm = std::max(evidence.twentyMinuteBpm, entry.figures().twentyMinuteHeartRateBpm);
    }
    // Not the very highest: among many workouts, one or two hold a sensor's fault.
    evidence.peakBpm = quantile(std::move(peaks), 0.98);
    // The usual pulse only gives a floor, which a peak this high is above anyway.
    evidence.usualBpm = evidence.peakBpm < defaultMaxBpm ? median(std::move(averages)) : std::nullopt;
    return evidence;
}

void resolveHeartRates(Thresholds& thresholds, std::span<const Entry> recent)
{
    auto& max = thresholds[ThresholdKind::MaxHeartRate];
    auto& lthr = thresholds[ThresholdKind::Lthr];
    auto& rest = thresholds[ThresholdKind::RestingHeartRate];
    max = max ? max : setOnDevice(recent, ThresholdKind::MaxHeartRate, &DeviceThresholds::maxHeartRateBpm);
    lthr = lthr ? lthr : setOnDevice(recent, ThresholdKind::Lthr, &DeviceThresholds::thresholdHeartRateBpm);
    rest = rest ? rest : setOnDevice(recent, ThresholdKind::RestingHeartRate, &DeviceThresholds::restingHeartRateBpm);
    rest = rest.value_or(Threshold{defaultRestingBpm});

    const auto isAthletes = [](const auto& threshold) {
        return threshold && threshold->source == ThresholdSource::Athlete;
    };
    const PulseEvidence evidence = isAthletes(max) && isAthletes(lthr) ? PulseEvidence{} : pulseEvidence(recent);

    // A watch's default by age gives way to a pulse that was really reached.
    if (!max || (!isAthletes(max) && evidence.peakBpm > max->value + 2)) {
        // Easy training never nears the maximum, so the usual pulse gives a floor.
        const double floor =
            lthr ? lthr->value / lthrShareOfMax
                 : std::clamp(evidence.usualBpm.value_or(defaultMaxBpm) / trainingShareOfMax, 165.0, defaultMaxBpm);
        max = Threshold{std::round(std::min(std::max(floor, evidence.peakBpm.value_or(0)), possibleHeartRateBpm.high))};
    }
    if (!lthr || (!isAthletes(lthr) && lthr->value >= max->value)) {
        const double fromEfforts = evidence.twentyMinuteBpm.value_or(0) * twentyMinutesToHour;
        lthr = Threshold{std::round(std::clamp(fromEfforts, lthrShareOfMax * max->value, 0.94 * max->value))};
    }
    // Values from different dates or sources can contradict each other, and the load formula needs them in order.
    if (max->value <= lthr->value) {
        max = Threshold{std::round(lthr->value / lthrShareOfMax)};
    }
    if (rest->value > lthr->value - 20) {
        rest = Threshold{defaultRestingBpm};
    }
}

/// The threshold that a workout's best efforts prove at least, or `known` if that is higher.
double provenOutput(const Entry& entry, double output, double known)
{
    const Figures& figures = entry.figures();
    if (entry.summary().sport == Sport::Cycling) {
        return std::max({known, figures.bestOutput.at(bestTwentyMinutes).value_or(0) * twentyMinutesToHour,
                         figures.bestOutput.back().value_or(0)});
    }
    // Half again as fast as the whole run for twenty minutes is a watch left running in a car.
    const double best = figures.bestOutput.at(bestTwentyMinutes).value_or(0);
    static const double twentyMinuteIntensity = raceIntensity(bestEffortDurationsS.at(bestTwentyMinutes));
    known = std::max(known, best < 1.5 * output ? best / twentyMinuteIntensity : 0);
    // The tangent at one hour bounds Riegel's curve, which spares the power for nearly every workout.
    const double durationS = figures.swimTimeS.value_or(entry.summary().timerS);
    const double mostProven = output * (1 - riegelPower * (durationS / secondsPerHour - 1));
    return mostProven > known ? std::max(known, output / raceIntensity(durationS)) : known;
}

/// The threshold that a workout suggests, taking its share of heart rate reserve as its share of threshold output.
double impliedOutput(const Entry& entry, double output, const Thresholds& thresholds)
{
    const double everyday = everydayIntensity(entry.summary().sport);
    if (!entry.heartRateBpm || entry.summary().sport == Sport::Swimming) {
        return output / everyday;
    }
    const double restBpm = thresholds[ThresholdKind::RestingHeartRate]->value;
    const double share = (*entry.heartRateBpm - restBpm) / (thresholds[ThresholdKind::Lthr]->value - restBpm);
    return output / std::clamp(share, everyday - 0.05, 1.0);
}

std::optional<Threshold> resolveOutput(Sport sport, std::span<const Entry> recent, const Thresholds& thresholds)
{
    const ThresholdKind kind = *outputThresholdKind(sport);
    double proven = 0;
    std::vector<double> implied;
    implied.reserve(recent.size());
    for (const Entry& entry : recent) {
        if (entry.output && entry.summary().sport == sport && entry.summary().timerS >= Outing::shortestTrainingS) {
            // A treadmill's or a river's speed proves nothing.
            const Surface surface = entry.summary().surface;
            if (sport == Sport::Cycling || (surface != Surface::Indoor && surface != Surface::OpenWater)) {
                proven = provenOutput(entry, *entry.output, proven);
            }
            implied.push_back(impliedOutput(entry, *entry.output, thresholds));
        }
    }
    if (sport == Sport::Cycling) {
        // A head unit left at its factory FTP gives way to what was really ridden.
        if (const auto ftp = setOnDevice(recent, kind, &DeviceThresholds::ftpW); ftp && proven <= 1.05 * ftp->value) {
            return ftp;
        }
    }
    if (implied.empty()) {
        return std::nullopt;
    }
    const double value = convertThresholdOutput(kind, std::max(proven, *median(std::move(implied))));
    return Threshold{std::round(std::clamp(value, plausibleRange(kind).low, plausibleRange(kind).high))};
}

} // namespace

double raceIntensity(double durationS)
{
    return std::pow(durationS / secondsPerHour, riegelPower);
}

double everydayIntensity(Sport sport)
{
    if (sport == Sport::Cycling) {
        return 0.70;
    }
    return sport == Sport::Swimming ? 0.90 : 0.81;
}

Thresholds resolveThresholds(const std::vector<DatedThreshold>& set, QDate day, std::span<const Entry> recent)
{
    Thresholds thresholds;
    for (const ThresholdKind kind : allOf<ThresholdKind>()) {
        thresholds[kind] = setByAthlete(set, kind, day);
    }
    resolveHeartRates(thresholds, recent);
    for (const Sport sport : coachedSports) {
        if (auto& threshold = thresholds[*outputThresholdKind(sport)]; !threshold) {
            threshold = resolveOutput(sport, recent, thresholds);
        }
    }
    return thresholds;
}

} // namespace debrief
