#pragma once

#include "formats/Reading.h"

#include <span>

namespace debrief::formats::clean {

/// A leap of the time soon after the start, as when a clock that lost its time is set by the first satellite fix.
struct ClockJump {
    std::size_t count = 0; ///< Of the readings before it.
    double firstUnixS = 0; ///< Their first and last time.
    double lastUnixS = 0;
    double shiftS = 0; ///< From the earlier clock to the later.
    bool isAtFirstFix = false;

    /// Whether a time, such as a lap's start, was read off the earlier clock.
    [[nodiscard]] bool isBefore(double unixS) const;

    /// Puts the readings before it on the later clock.
    void mend(std::span<Reading> readings) const;
};

/// From readings in the order of their file. A pause looks the same, so the caller must rule that out.
[[nodiscard]] std::optional<ClockJump> findClockJump(std::span<const Reading> readings);

} // namespace debrief::formats::clean
