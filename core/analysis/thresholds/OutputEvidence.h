#pragma once

#include "analysis/weather/WeatherCost.h"

#include <deque>

namespace debrief {

/// A threshold output, with what it rests on.
struct OutputEstimate {
    double output = 0;
    EstimateBasis basis;
};

/// What the workouts of one sport show of an athlete's threshold output.
class OutputEvidence {
public:
    explicit OutputEvidence(Sport sport);

    /// Oldest first. Other sports are passed over.
    void add(const Entry& entry);
    void dropBefore(QDate proofsDay, QDate steadyGoingDay);

    /// The best that was believed, with what the weather took from it, less what may have been lost by `lastDay`.
    [[nodiscard]] OutputEstimate proven(QDate lastDay, const WeatherTolerance& tolerance) const;
    /// What the latest workouts suggest, each taking its share of heart rate reserve as its share of threshold output.
    [[nodiscard]] std::optional<OutputEstimate> implied(QDate lastDay, const WeatherTolerance& tolerance,
                                                        const Thresholds& heartRates) const;

private:
    template <typename Value>
    struct Dated {
        QDate day;
        WeatherExposure weather;
        Value value;
    };

    Sport m_sport;
    std::deque<Dated<Proof>> m_proofs;
    std::deque<Dated<EasyRunning>> m_steadyGoing;
};

} // namespace debrief
