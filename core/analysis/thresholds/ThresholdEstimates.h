#pragma once

#include "analysis/thresholds/Belief.h"
#include "analysis/thresholds/OutputEvidence.h"
#include "analysis/thresholds/PulseEvidence.h"

#include <map>

namespace debrief {

/// Thresholds are estimated from this many days of training.
inline constexpr int estimateWindowDays = 365;

/// Follows an athlete's thresholds from workout to workout, so that a long history is read once.
class ThresholdEstimator {
public:
    explicit ThresholdEstimator(std::vector<DatedThreshold> setByAthlete);

    /// Oldest first. The entry must outlive this; its own thresholds and load are not read.
    void add(const Entry& entry);

    /// For each threshold: the athlete's value for `day`, else the device's, else an estimate. Evidence ages only up to
    /// the last workout added, so that a break leaves the estimates as they were.
    [[nodiscard]] Thresholds on(QDate day) const;

private:
    [[nodiscard]] std::optional<Threshold> setOnDevice(ThresholdKind kind) const;
    [[nodiscard]] std::optional<Threshold> estimateOutput(Sport sport, const Thresholds& heartRates,
                                                          const WeatherTolerance& tolerance) const;

    std::vector<DatedThreshold> m_setByAthlete;
    std::map<ThresholdKind, DatedThreshold> m_lastOnDevice;
    QDate m_lastDay;
    PulseEvidence m_pulse;
    HeatEvidence m_heat;
    std::map<Sport, OutputEvidence> m_outputs;
};

/// The share of threshold output at which most people do most of their training.
[[nodiscard]] double everydayIntensity(Sport sport);

} // namespace debrief
