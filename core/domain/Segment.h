#pragma once

#include "domain/Activity.h"

namespace debrief {

enum class Movement : std::uint8_t {
    Moving, ///< Running, or pedalling.
    Walking,
    Standing,
};

/// A stretch of a run or ride at one level of output, without a pause or a lap press in it.
/// In floats, as a long history holds a hundred thousand of them.
struct Segment {
    float startS = 0; ///< From the activity's start, pauses included.
    float durationS = 0;
    float distanceM = 0;
    float output = 0; ///< Graded speed in m/s for a run, and watts for a ride.
    std::optional<float> heartRateBpm;
    LapRole role = LapRole::Active;
    Movement movement = Movement::Moving;
    bool isMarked = false; ///< It begins at the start, a lap press, a workout step or the end of a pause.

    [[nodiscard]] double endS() const { return startS + durationS; }
    bool operator==(const Segment&) const = default;
};

} // namespace debrief
