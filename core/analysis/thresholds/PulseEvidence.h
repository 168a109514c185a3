#pragma once

#include "analysis/logbook/Logbook.h"
#include "analysis/statistics/SlidingSample.h"

namespace debrief {

/// What the runs and rides with a believable pulse show of an athlete's heart rates.
class PulseEvidence {
public:
    /// Oldest first.
    void add(const Entry& entry);
    void dropBefore(QDate day);

    /// Gives the three heart rates a value where they lack one or it cannot be right, and puts them in order.
    void completeHeartRates(Thresholds& thresholds) const;

private:
    SlidingSample m_averagesBpm;
    SlidingSample m_peaksBpm;
    SlidingSample m_twentyMinutesBpm;
};

} // namespace debrief
