#include "analysis/thresholds/OutputEvidence.h"

#include "analysis/statistics/Statistics.h"
#include "analysis/thresholds/ThresholdEstimates.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

/// Fitness shows in the last six weeks. An effort from before them counts for less with each week.
constexpr int presentDays = 42;
constexpr double lossPerWeek = 0.0025;
constexpr std::size_t fewestPresentWorkouts = 8;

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

} // namespace

OutputEvidence::OutputEvidence(Sport sport)
    : m_sport(sport)
{
}

void OutputEvidence::add(const Entry& entry)
{
    if (entry.summary().sport != m_sport) {
        return;
    }
    const WeatherExposure weather = exposureOf(entry);
    if (const auto steady = steadyGoingOf(entry)) {
        m_steadyGoing.push_back({entry.day, weather, *steady});
    }
    if (entry.proof) {
        // An older effort that was slower in kinder weather can never be the best again.
        const auto isOutdone = [&](const Dated<Proof>& older) {
            return older.value.thresholdOutput < entry.proof->thresholdOutput &&
                   older.weather.heatExcessC <= weather.heatExcessC &&
                   older.weather.windCostPercent <= weather.windCostPercent;
        };
        std::erase_if(m_proofs, isOutdone);
        m_proofs.push_back({entry.day, weather, *entry.proof});
    }
}

void OutputEvidence::dropBefore(QDate proofsDay, QDate steadyGoingDay)
{
    while (!m_proofs.empty() && m_proofs.front().day < proofsDay) {
        m_proofs.pop_front();
    }
    while (!m_steadyGoing.empty() && m_steadyGoing.front().day < steadyGoingDay) {
        m_steadyGoing.pop_front();
    }
}

OutputEstimate OutputEvidence::proven(QDate lastDay, const WeatherTolerance& tolerance) const
{
    OutputEstimate best;
    for (const auto& [day, weather, proof] : m_proofs) {
        const double then = proof.thresholdOutput * tolerance.costOf(weather).factor();
        if (then <= best.output) {
            continue;
        }
        const double weeksPast = std::max(0.0, static_cast<double>(day.daysTo(lastDay) - presentDays) / daysPerWeek);
        if (const double output = then * (1 - lossPerWeek * weeksPast); output > best.output) {
            best = {output,
                    {EstimateEvidence::BestEffort, 1, day, static_cast<float>(proof.durationS),
                     static_cast<float>(proof.output)}};
        }
    }
    return best;
}

std::optional<OutputEstimate> OutputEvidence::implied(QDate lastDay, const WeatherTolerance& tolerance,
                                                      const Thresholds& heartRates) const
{
    if (m_steadyGoing.empty()) {
        return std::nullopt;
    }
    const double everyday = everydayIntensity(m_sport);
    const double restBpm = heartRates[ThresholdKind::RestingHeartRate]->value;
    const double reserveBpm = heartRates[ThresholdKind::Lthr]->value - restBpm;
    const QDate firstPresentDay = lastDay.addDays(-presentDays);
    std::vector<double> outputs;
    outputs.reserve(presentDays);
    std::size_t withPulse = 0;
    for (const auto& [day, weather, steady] : std::views::reverse(m_steadyGoing)) {
        if (outputs.size() >= fewestPresentWorkouts && day < firstPresentDay) {
            break;
        }
        const double share = steady.heartRateBpm ? (*steady.heartRateBpm - restBpm) / reserveBpm : everyday;
        outputs.push_back(steady.output * tolerance.costOf(weather).factor() / std::clamp(share, everyday - 0.05, 1.0));
        withPulse += steady.heartRateBpm ? 1 : 0;
    }
    const EstimateBasis basis{2 * withPulse > outputs.size() ? EstimateEvidence::PulseAtPace
                                                             : EstimateEvidence::UsualPace,
                              static_cast<int>(outputs.size())};
    return OutputEstimate{*median(std::move(outputs)), basis};
}

} // namespace debrief
