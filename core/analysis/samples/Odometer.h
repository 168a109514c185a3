#pragma once

#include "analysis/samples/Timeline.h"

namespace debrief {

/// Running totals over a timeline's seconds, so that the figures of any stretch cost a subtraction.
/// A stretch runs from index `begin` up to, but without, `end`.
class Odometer {
public:
    Odometer(const Timeline& timeline, const ActivitySummary& summary);

    [[nodiscard]] std::size_t size() const { return m_distanceM.size() - 1; }
    [[nodiscard]] double distanceM(std::size_t begin, std::size_t end) const
    {
        return m_distanceM[end] - m_distanceM[begin];
    }
    /// The graded metres of a run, or joules of a ride.
    [[nodiscard]] double work(std::size_t begin, std::size_t end) const { return m_output[end] - m_output[begin]; }
    /// The mean graded speed of a run, or power of a ride.
    [[nodiscard]] double output(std::size_t begin, std::size_t end) const
    {
        return work(begin, end) / static_cast<double>(end - begin);
    }

private:
    std::vector<double> m_distanceM{0};
    std::vector<double> m_output{0};
};

} // namespace debrief
