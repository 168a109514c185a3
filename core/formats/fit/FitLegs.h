#pragma once

#include "formats/fit/FitLog.h"

namespace debrief::formats::fit {

/// A session and the share of its log that is its own. Shares never overlap.
struct Leg {
    StatedSession session;
    double startUnixS = 0;
    double fromUnixS = 0; ///< Laps and lengths that start from here, and before `untilUnixS`, are this leg's.
    double untilUnixS = 0;
    std::span<Reading> readings;
    double odometerM = 0; ///< The last distance recorded before it.
    bool isStartMended = false;
};

/// Oldest first, from a log that is placed in time and has ordered readings. Readings that no session accounts for, as
/// in a file that was cut short, get a leg with no stated totals.
[[nodiscard]] std::vector<Leg> legsOf(Log& log, Damage damage);

} // namespace debrief::formats::fit
