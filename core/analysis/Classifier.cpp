#include "analysis/Classifier.h"

#include "analysis/Readings.h"
#include "analysis/Statistics.h"
#include "analysis/ThresholdEstimates.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr std::size_t fewestForUsual = 3;
constexpr double longShareOfUsual = 1.3;
constexpr double marathonM = 42195;

/// Intensities are shares of threshold output.
struct KindLimits {
    double recoveryBelow;
    double tempoFrom;              ///< Over the whole workout.
    double tempoTwentyMinutesFrom; ///< Over its best twenty minutes.
    double longBelow;              ///< A long workout at this intensity is a tempo.
    double repeatsFrom;
    double longFromMin;   ///< If it is also well above the athlete's usual.
    double alwaysLongMin; ///< Unless it is no more than their usual.
};

constexpr KindLimits limitsOf(Sport sport)
{
    if (sport == Sport::Cycling) {
        return {0.55, 0.80, 0.92, 0.87, 0.85, 110, 150};
    }
    if (sport == Sport::Swimming) {
        return {0.80, 0.98, 2, 1.0, 2, 60, 80};
    }
    return {0.75, 0.90, 0.92, 0.93, 0.93, 70, 90};
}

/// A few strides, or four short climbs on a long ride, do not make an interval session.
std::optional<Repeats> sessionRepeats(const Entry& entry)
{
    constexpr double leastShareOfTime = 0.06;
    const auto& repeats = entry.figures().repeats;
    return repeats && (repeats->isFromWorkoutSteps ||
                       repeats->count * repeats->meanDurationS >= leastShareOfTime * entry.summary().timerS)
               ? repeats
               : std::nullopt;
}

/// A race distance, run as fast as this athlete's threshold allows.
bool looksLikeRunningRace(const Entry& entry, std::optional<double> reference)
{
    const double distanceM = entry.summary().distanceM.value_or(0);
    const auto isAbout = [&](double raceM) { return distanceM > 0.99 * raceM && distanceM < 1.025 * raceM; };
    if (!entry.output || entry.summary().surface == Surface::Indoor) {
        return false;
    }
    return isAbout(marathonM) ||
           (reference && std::ranges::any_of(std::array{5000.0, 10000.0, marathonM / 2}, isAbout) &&
            *entry.output >= 0.98 * raceIntensity(entry.summary().timerS) * *reference);
}

} // namespace

Classifier::Classifier(Sport sport, std::span<const Outing> earlier, const std::vector<Race>& savedRaces)
    : m_sport(sport)
    , m_savedRaces(savedRaces)
{
    std::vector<double> outputs;
    std::vector<double> durationsS;
    for (const Outing& outing : earlier) {
        if (outing.sport == sport && outing.isTraining()) {
            durationsS.push_back(outing.durationS);
            if (outing.output) {
                outputs.push_back(*outing.output);
            }
        }
    }
    if (outputs.size() >= fewestForUsual) {
        m_usualOutput = quantile(std::move(outputs), 0.4); // Below the median, which hard days pull up.
    }
    if (durationsS.size() >= fewestForUsual) {
        m_usualDurationS = median(std::move(durationsS));
    }
}

std::optional<double> Classifier::referenceOutput(const Entry& entry) const
{
    const auto threshold = thresholdOutput(m_sport, entry.thresholds);
    if (threshold && threshold->source != ThresholdSource::Estimate) {
        return threshold->value;
    }
    return m_usualOutput ? std::optional(*m_usualOutput / everydayIntensity(m_sport)) : std::nullopt;
}

bool Classifier::isSavedRace(const Entry& entry) const
{
    return std::ranges::any_of(m_savedRaces, [&](const Race& race) {
        return race.day == entry.day && std::abs(entry.summary().distanceM.value_or(0) / race.distanceM - 1) < 0.1;
    });
}

bool Classifier::isLong(double durationS) const
{
    const KindLimits limits = limitsOf(m_sport);
    const double minutes = durationS / secondsPerMinute;
    if (minutes >= limits.alwaysLongMin) {
        return minutes >= 1.5 * limits.alwaysLongMin || durationS > 1.1 * m_usualDurationS.value_or(0);
    }
    return minutes >= limits.longFromMin && m_usualDurationS && durationS >= longShareOfUsual * *m_usualDurationS;
}

WorkoutKind Classifier::kindByIntensity(const Entry& entry, double reference, double outingDurationS) const
{
    const KindLimits limits = limitsOf(m_sport);
    const double intensity = *entry.output / reference;
    const bool isLongEnough = isLong(outingDurationS);

    if (const auto repeats = sessionRepeats(entry); repeats && repeats->workOutput >= limits.repeatsFrom * reference) {
        return WorkoutKind::Intervals;
    }
    if (isLongEnough && intensity < limits.longBelow) {
        return WorkoutKind::Long;
    }
    const double bestTwenty = entry.figures().bestOutput.at(bestTwentyMinutes).value_or(0) / reference;
    if (entry.summary().timerS >= Outing::shortestTrainingS &&
        (intensity >= limits.tempoFrom || bestTwenty >= limits.tempoTwentyMinutesFrom)) {
        return WorkoutKind::Tempo;
    }
    // Someone whose every easy run is slow is not recovering every day.
    const bool isGentle = intensity < limits.recoveryBelow && (!m_usualOutput || *entry.output < 0.96 * *m_usualOutput);
    const bool isBrief = outingDurationS <= limits.alwaysLongMin / 2 * secondsPerMinute;
    return isGentle && isBrief && entry.summary().surface != Surface::Trail ? WorkoutKind::Recovery : WorkoutKind::Easy;
}

Classification Classifier::classify(const Entry& entry, double outingDurationS, bool isTriathlonLeg) const
{
    if (entry.workout.edits.kind) {
        return {*entry.workout.edits.kind, KindSource::Athlete};
    }
    const auto reference = referenceOutput(entry);
    const auto repeats = sessionRepeats(entry);
    if (isTriathlonLeg ||
        (m_sport == Sport::Running && (isSavedRace(entry) || (!repeats && looksLikeRunningRace(entry, reference))))) {
        return {WorkoutKind::Race, KindSource::Detected};
    }
    if (outingDurationS < Outing::shortestTrainingS) {
        return {};
    }
    if (reference && entry.output) {
        return {kindByIntensity(entry, *reference, outingDurationS), KindSource::Detected};
    }
    if (repeats && (repeats->isFromWorkoutSteps || repeats->workOutput > 1.12 * entry.output.value_or(0))) {
        return {WorkoutKind::Intervals, KindSource::Detected};
    }
    return isLong(outingDurationS) ? Classification{WorkoutKind::Long, KindSource::Detected} : Classification{};
}

} // namespace debrief
