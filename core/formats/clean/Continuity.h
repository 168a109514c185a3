#pragma once

#include "formats/Totals.h"

namespace debrief::formats::clean {

/// Tells in one pass over the samples what `Stretch::isUnbroken` does, without the cost of a list.
class Continuity {
public:
    explicit Continuity(const Activity& activity)
        : m_timesS(activity.samples.elapsedS)
        , m_pauses(activity.pauses)
        , m_regularS(longestRegularIntervalS(activity.samples))
    {
    }

    /// Whether neither a pause nor a gap lies between a sample and the one before. Ask in rising order.
    [[nodiscard]] bool followsOn(std::size_t sample)
    {
        if (sample == 0) {
            return false;
        }
        while (!m_pauses.empty() && m_pauses.front().endS <= m_timesS[sample - 1]) {
            m_pauses = m_pauses.subspan(1);
        }
        return m_timesS[sample] - m_timesS[sample - 1] <= m_regularS &&
               (m_pauses.empty() || m_pauses.front().startS >= m_timesS[sample]);
    }

private:
    std::span<const double> m_timesS;
    std::span<const Pause> m_pauses; ///< Those that are not over yet.
    double m_regularS;
};

} // namespace debrief::formats::clean
