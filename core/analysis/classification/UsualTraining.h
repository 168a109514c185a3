#pragma once

#include "analysis/logbook/Logbook.h"
#include "analysis/statistics/SlidingSample.h"

namespace debrief {

/// What an athlete's outings of one sport were like in the twelve weeks before another.
struct UsualTraining {
    std::optional<double> output;
    std::optional<double> durationS;
    int marathonCount = 0;
};

inline constexpr double shortestMarathonM = 0.98 * marathonM;

/// Follows that from outing to outing. It takes each outing whole, whatever its kind: so one wrong kind cannot lead to
/// the next, and all can be classified at once.
class UsualTrainingWindow {
public:
    /// From the outings added so far. The days must not go back.
    [[nodiscard]] UsualTraining on(QDate day);
    void add(const Outing& outing);

private:
    SlidingSample m_outputs;
    SlidingSample m_durationsS;
    SlidingSample m_marathonsM;
};

} // namespace debrief
