#include "analysis/thresholds/PulseEvidence.h"

#include "analysis/logbook/Readings.h"
#include "analysis/thresholds/Belief.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr double defaultMaxBpm = 185;
constexpr double defaultRestingBpm = 55;
constexpr double lthrShareOfMax = 0.89;
constexpr double trainingShareOfMax = 0.76;
constexpr double shortestEvidenceS = 15 * secondsPerMinute;

/// Not the very highest: among many workouts, one or two hold a sensor's fault.
std::optional<double> nearlyHighest(const SlidingSample& sample)
{
    constexpr std::size_t workoutsForEachFault = 80;
    constexpr std::size_t fewestToDoubtOne = 10;
    const std::span<const double> values = sample.ascending();
    if (values.empty()) {
        return std::nullopt;
    }
    const std::size_t doubted = values.size() < fewestToDoubtOne ? 0 : 1 + values.size() / workoutsForEachFault;
    return values[values.size() - 1 - doubted];
}

} // namespace

void PulseEvidence::add(const Entry& entry)
{
    const ActivitySummary& summary = entry.summary();
    const Figures& figures = entry.figures();
    if ((summary.sport != Sport::Running && summary.sport != Sport::Cycling) || figures.heartRateFollowsCadence ||
        !entry.heartRateBpm || summary.timerS < shortestEvidenceS) {
        return;
    }
    m_averagesBpm.add(entry.day, *entry.heartRateBpm);
    m_peaksBpm.add(entry.day, figures.peakHeartRateBpm.value_or(summary.maxHeartRateBpm.value_or(0)));
    if (figures.twentyMinuteHeartRateBpm) {
        m_twentyMinutesBpm.add(entry.day, *figures.twentyMinuteHeartRateBpm);
    }
}

void PulseEvidence::dropBefore(QDate day)
{
    m_averagesBpm.dropBefore(day);
    m_peaksBpm.dropBefore(day);
    m_twentyMinutesBpm.dropBefore(day);
}

void PulseEvidence::completeHeartRates(Thresholds& thresholds) const
{
    auto& max = thresholds[ThresholdKind::MaxHeartRate];
    auto& lthr = thresholds[ThresholdKind::Lthr];
    auto& rest = thresholds[ThresholdKind::RestingHeartRate];
    rest = rest.value_or(Threshold{defaultRestingBpm});

    const auto isAthletes = [](const auto& threshold) { return threshold->source == ThresholdSource::Athlete; };
    const std::optional<double> peakBpm = nearlyHighest(m_peaksBpm);
    const EstimateBasis byPulse{EstimateEvidence::PeakPulse, static_cast<int>(m_peaksBpm.ascending().size())};
    // A watch's default by age gives way to a pulse that was really reached.
    if (!max || (!isAthletes(max) && peakBpm > max->value + 2)) {
        // Easy training never nears the maximum, so the usual pulse gives a floor.
        const double floor = lthr ? lthr->value / lthrShareOfMax
                                  : std::clamp(m_averagesBpm.quantile(0.5).value_or(defaultMaxBpm) / trainingShareOfMax,
                                               165.0, defaultMaxBpm);
        max = Threshold{std::round(std::min(std::max(floor, peakBpm.value_or(0)), possibleHeartRateBpm.high))};
        max->basis = peakBpm >= floor ? byPulse : EstimateBasis{};
    }
    if (!lthr || (!isAthletes(lthr) && lthr->value >= max->value)) {
        const double fromEfforts = nearlyHighest(m_twentyMinutesBpm).value_or(0) * twentyMinutesToHour;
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

} // namespace debrief
