#pragma once

#include "formats/Limits.h"
#include "formats/fit/FitLog.h"

namespace debrief::formats::fit {

/// False for the running time of a device whose clock was never set, and for a time too far ahead to be true.
[[nodiscard]] constexpr bool isDate(std::optional<double> unixS)
{
    return unixS >= earliestDateUnixS && unixS < static_cast<double>(latestDateUnixS);
}

struct Dating {
    std::optional<int> utcOffsetS;
    bool isGuess = false;
    bool isBySaving = false; ///< Only the time of saving or of the download was a date.
};

/// Moves the times of a log that are no dates to where its other fields place them.
[[nodiscard]] Dating placeInTime(Log& log);

/// Where the clock leapt from one date to another soon after the start, with the timer running, moves what came before
/// to the later clock. Gives how far that is, or zero.
double trustLaterClock(Log& log);

} // namespace debrief::formats::fit
