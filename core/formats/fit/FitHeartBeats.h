#pragma once

#include "formats/fit/FitMessage.h"

namespace debrief::formats::fit {

/// Heart rate that a strap stored beat by beat, as under water, and handed to the watch afterwards.
class HeartBeats {
public:
    void add(const Message& message);
    [[nodiscard]] std::size_t size() const { return m_beats.size(); }

    /// Gives each of the ordered readings the mean heart rate since the one before.
    void mergeInto(std::span<Reading> readings) const;

private:
    struct Beat {
        double unixS;
        double bpm;
    };

    std::vector<Beat> m_beats;           ///< In order.
    std::optional<double> m_anchorUnixS; ///< When the strap's counter stood at m_anchorTicks.
    std::int64_t m_anchorTicks = 0;
    std::int64_t m_ticks = 0;
};

} // namespace debrief::formats::fit
