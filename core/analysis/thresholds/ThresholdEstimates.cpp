#include "analysis/thresholds/ThresholdEstimates.h"

#include "analysis/logbook/Readings.h"

#include <algorithm>

namespace debrief {
namespace {

/// Heart rates, steady going and a device's settings are read from half a year.
constexpr int settledDays = 180;

std::optional<Threshold> inForceOn(const std::vector<DatedThreshold>& set, ThresholdKind kind, QDate day)
{
    std::optional<Threshold> found;
    for (const DatedThreshold& threshold : set) {
        if (threshold.kind == kind && (!found || threshold.from <= day)) {
            found = Threshold{threshold.value, ThresholdSource::Athlete};
        }
    }
    return found;
}

} // namespace

double everydayIntensity(Sport sport)
{
    if (sport == Sport::Cycling) {
        return 0.70;
    }
    return sport == Sport::Swimming ? 0.90 : 0.81;
}

ThresholdEstimator::ThresholdEstimator(std::vector<DatedThreshold> setByAthlete)
    : m_setByAthlete(std::move(setByAthlete))
{
    for (const Sport sport : coachedSports) {
        m_outputs.emplace(sport, sport);
    }
}

void ThresholdEstimator::add(const Entry& entry)
{
    m_lastDay = entry.day;
    const DeviceThresholds& device = entry.figures().deviceThresholds;
    for (const auto& [kind, value] :
         {std::pair(ThresholdKind::MaxHeartRate, device.maxHeartRateBpm),
          std::pair(ThresholdKind::RestingHeartRate, device.restingHeartRateBpm),
          std::pair(ThresholdKind::Lthr, device.thresholdHeartRateBpm), std::pair(ThresholdKind::Ftp, device.ftpW)}) {
        if (value && plausibleRange(kind).contains(*value)) {
            m_lastOnDevice[kind] = {kind, entry.day, *value};
        }
    }
    const QDate firstDay = daysEnding(m_lastDay, estimateWindowDays).first;
    const QDate firstSettledDay = daysEnding(m_lastDay, settledDays).first;
    std::erase_if(m_lastOnDevice, [&](const auto& setting) { return setting.second.from < firstSettledDay; });
    m_pulse.add(entry);
    m_pulse.dropBefore(firstSettledDay);
    m_heat.add(entry);
    m_heat.dropBefore(firstDay);
    for (auto& [sport, evidence] : m_outputs) {
        evidence.add(entry);
        evidence.dropBefore(firstDay, firstSettledDay);
    }
}

Thresholds ThresholdEstimator::on(QDate day) const
{
    Thresholds thresholds;
    for (const ThresholdKind kind : allOf<ThresholdKind>()) {
        thresholds[kind] = inForceOn(m_setByAthlete, kind, day);
    }
    for (const ThresholdKind kind :
         {ThresholdKind::MaxHeartRate, ThresholdKind::RestingHeartRate, ThresholdKind::Lthr}) {
        thresholds[kind] = thresholds[kind] ? thresholds[kind] : setOnDevice(kind);
    }
    m_pulse.completeHeartRates(thresholds);
    const WeatherTolerance tolerance(m_heat);
    for (const Sport sport : coachedSports) {
        if (auto& threshold = thresholds[*outputThresholdKind(sport)]; !threshold) {
            threshold = estimateOutput(sport, thresholds, tolerance);
        }
    }
    return thresholds;
}

std::optional<Threshold> ThresholdEstimator::setOnDevice(ThresholdKind kind) const
{
    const auto found = m_lastOnDevice.find(kind);
    return found == m_lastOnDevice.end() ? std::nullopt
                                         : std::optional(Threshold{found->second.value, ThresholdSource::Device});
}

std::optional<Threshold> ThresholdEstimator::estimateOutput(Sport sport, const Thresholds& heartRates,
                                                            const WeatherTolerance& tolerance) const
{
    const ThresholdKind kind = *outputThresholdKind(sport);
    const OutputEvidence& evidence = m_outputs.at(sport);
    const OutputEstimate proven = evidence.proven(m_lastDay, tolerance);
    // A head unit left at its factory FTP gives way to what was really ridden.
    if (const auto ftp = setOnDevice(kind); ftp && proven.output <= 1.05 * ftp->value) {
        return ftp;
    }
    const auto implied = evidence.implied(m_lastDay, tolerance, heartRates);
    if (!implied) {
        return std::nullopt;
    }
    const OutputEstimate& best = proven.output > implied->output ? proven : *implied;
    const double value = convertThresholdOutput(kind, best.output);
    return Threshold{std::round(std::clamp(value, plausibleRange(kind).low, plausibleRange(kind).high)),
                     ThresholdSource::Estimate, best.basis};
}

} // namespace debrief
