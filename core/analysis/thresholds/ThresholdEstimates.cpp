#include "analysis/thresholds/ThresholdEstimates.h"

#include "analysis/logbook/Readings.h"
#include "analysis/statistics/Statistics.h"
#include "analysis/weather/WeatherCost.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr double defaultMaxBpm = 185;
constexpr double defaultRestingBpm = 55;
constexpr double lthrShareOfMax = 0.89;
constexpr double trainingShareOfMax = 0.76;

constexpr double shortestEvidenceS = 15 * secondsPerMinute;
/// Fitness shows in the last six weeks. An effort from before them counts for less with each week.
constexpr int presentDays = 42;
constexpr double lossPerWeek = 0.0025;
constexpr std::size_t fewestPresentWorkouts = 8;
/// Heart rates and a device's settings are read from half a year.
constexpr int settledDays = 180;

std::span<const Entry> lastDaysOf(std::span<const Entry> entries, int days)
{
    return entries.empty()
               ? entries
               : std::span(std::ranges::upper_bound(entries, entries.back().day.addDays(-days), {}, &Entry::day),
                           entries.end());
}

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
    int workoutCount = 0;
};

/// Not the very highest: among many workouts, one or two hold a sensor's fault.
std::optional<double> nearlyHighest(std::vector<double> values)
{
    constexpr std::size_t workoutsForEachFault = 80;
    constexpr std::size_t fewestToDoubtOne = 10;
    if (values.empty()) {
        return std::nullopt;
    }
    const std::size_t doubted = values.size() < fewestToDoubtOne ? 0 : 1 + values.size() / workoutsForEachFault;
    std::ranges::partial_sort(values, values.begin() + static_cast<std::ptrdiff_t>(doubted + 1), std::greater{});
    return values[doubted];
}

PulseEvidence pulseEvidence(std::span<const Entry> recent)
{
    PulseEvidence evidence;
    std::vector<double> peaks;
    std::vector<double> twentyMinutes;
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
        if (const auto bpm = entry.figures().twentyMinuteHeartRateBpm) {
            twentyMinutes.push_back(*bpm);
        }
    }
    evidence.workoutCount = static_cast<int>(peaks.size());
    evidence.peakBpm = nearlyHighest(std::move(peaks));
    evidence.twentyMinuteBpm = nearlyHighest(std::move(twentyMinutes));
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

    const EstimateBasis byPulse{EstimateEvidence::PeakPulse, evidence.workoutCount};
    // A watch's default by age gives way to a pulse that was really reached.
    if (!max || (!isAthletes(max) && evidence.peakBpm > max->value + 2)) {
        // Easy training never nears the maximum, so the usual pulse gives a floor.
        const double floor =
            lthr ? lthr->value / lthrShareOfMax
                 : std::clamp(evidence.usualBpm.value_or(defaultMaxBpm) / trainingShareOfMax, 165.0, defaultMaxBpm);
        max = Threshold{std::round(std::min(std::max(floor, evidence.peakBpm.value_or(0)), possibleHeartRateBpm.high))};
        max->basis = evidence.peakBpm >= floor ? byPulse : EstimateBasis{};
    }
    if (!lthr || (!isAthletes(lthr) && lthr->value >= max->value)) {
        const double fromEfforts = evidence.twentyMinuteBpm.value_or(0) * twentyMinutesToHour;
        lthr = Threshold{std::round(std::clamp(fromEfforts, lthrShareOfMax * max->value, 0.94 * max->value))};
        lthr->basis = fromEfforts > lthrShareOfMax * max->value ? byPulse : max->basis;
    }
    // Values from different dates or sources can contradict each other, and the load formula needs them in order.
    if (max->value <= lthr->value) {
        max = Threshold{std::round(lthr->value / lthrShareOfMax)};
    }
    if (rest->value > lthr->value - 20) {
        rest = Threshold{defaultRestingBpm};
    }
}

/// An output, with what it rests on.
struct OutputEstimate {
    double output = 0;
    EstimateBasis basis;
};

/// The best that was believed, with what the weather took from it, less what may have been lost since.
OutputEstimate provenIn(std::span<const Entry> recent, Sport sport, const WeatherTolerance& tolerance)
{
    OutputEstimate best;
    for (const Entry& entry : recent) {
        if (entry.summary().sport != sport || !entry.proof) {
            continue;
        }
        const double proven = entry.proof->thresholdOutput * tolerance.costOf(entry).factor();
        if (proven <= best.output) {
            continue;
        }
        const double weeksPast =
            std::max(0.0, static_cast<double>(entry.day.daysTo(recent.back().day) - presentDays) / daysPerWeek);
        if (const double output = proven * (1 - lossPerWeek * weeksPast); output > best.output) {
            best = {output,
                    {EstimateEvidence::BestEffort, 1, entry.day, static_cast<float>(entry.proof->durationS),
                     static_cast<float>(entry.proof->output)}};
        }
    }
    return best;
}

/// A run's unbroken running, as the pulse lags behind repeats. A swimmer's pulse says little.
std::optional<EasyRunning> steadyGoingOf(const Entry& entry)
{
    const Sport sport = entry.summary().sport;
    if (!entry.output || entry.summary().timerS < Outing::shortestTrainingS) {
        return std::nullopt;
    }
    return sport == Sport::Running
               ? entry.ownEasy
               : EasyRunning{*entry.output, sport == Sport::Cycling ? entry.heartRateBpm : std::nullopt};
}

/// What the latest workouts suggest, each taking its share of heart rate reserve as its share of threshold output.
std::optional<OutputEstimate> impliedBy(std::span<const Entry> recent, Sport sport, const Thresholds& thresholds,
                                        const WeatherTolerance& tolerance)
{
    const double everyday = everydayIntensity(sport);
    const double restBpm = thresholds[ThresholdKind::RestingHeartRate]->value;
    const double reserveBpm = thresholds[ThresholdKind::Lthr]->value - restBpm;
    std::vector<double> outputs;
    std::size_t withPulse = 0;
    for (const Entry& entry : std::views::reverse(lastDaysOf(recent, settledDays))) {
        if (outputs.size() >= fewestPresentWorkouts && entry.day.daysTo(recent.back().day) > presentDays) {
            break;
        }
        if (const auto steady = entry.summary().sport == sport ? steadyGoingOf(entry) : std::nullopt) {
            const double share = steady->heartRateBpm ? (*steady->heartRateBpm - restBpm) / reserveBpm : everyday;
            outputs.push_back(steady->output * tolerance.costOf(entry).factor() /
                              std::clamp(share, everyday - 0.05, 1.0));
            withPulse += steady->heartRateBpm ? 1 : 0;
        }
    }
    if (outputs.empty()) {
        return std::nullopt;
    }
    const EstimateBasis basis{2 * withPulse > outputs.size() ? EstimateEvidence::PulseAtPace
                                                             : EstimateEvidence::UsualPace,
                              static_cast<int>(outputs.size())};
    return OutputEstimate{*median(std::move(outputs)), basis};
}

std::optional<Threshold> resolveOutput(Sport sport, std::span<const Entry> recent, const Thresholds& thresholds)
{
    const ThresholdKind kind = *outputThresholdKind(sport);
    const WeatherTolerance tolerance(sport == Sport::Running ? recent : std::span<const Entry>());
    const OutputEstimate proven = provenIn(recent, sport, tolerance);
    if (sport == Sport::Cycling) {
        // A head unit left at its factory FTP gives way to what was really ridden.
        if (const auto ftp = setOnDevice(lastDaysOf(recent, settledDays), kind, &DeviceThresholds::ftpW);
            ftp && proven.output <= 1.05 * ftp->value) {
            return ftp;
        }
    }
    const auto implied = impliedBy(recent, sport, thresholds, tolerance);
    if (!implied) {
        return std::nullopt;
    }
    const OutputEstimate& best = proven.output > implied->output ? proven : *implied;
    const double value = convertThresholdOutput(kind, best.output);
    return Threshold{std::round(std::clamp(value, plausibleRange(kind).low, plausibleRange(kind).high)),
                     ThresholdSource::Estimate, best.basis};
}

} // namespace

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
    resolveHeartRates(thresholds, lastDaysOf(recent, settledDays));
    for (const Sport sport : coachedSports) {
        if (auto& threshold = thresholds[*outputThresholdKind(sport)]; !threshold) {
            threshold = resolveOutput(sport, recent, thresholds);
        }
    }
    return thresholds;
}

} // namespace debrief
