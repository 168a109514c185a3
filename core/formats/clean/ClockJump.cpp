#include "formats/clean/ClockJump.h"

namespace debrief::formats::clean {
namespace {

/// A receiver that has to start afresh finds the satellites within a quarter of an hour.
constexpr double latestFixS = 900;
/// A smaller error misplaces no workout.
constexpr double smallestJumpS = 1800;
/// Fewer readings on either side are strays.
constexpr std::size_t fewestReadings = 5;

} // namespace

bool ClockJump::isBefore(double unixS) const
{
    return unixS >= firstUnixS - latestFixS && unixS <= lastUnixS + 1;
}

void ClockJump::mend(std::span<Reading> readings) const
{
    for (Reading& reading : readings.first(count)) {
        reading.unixS += shiftS;
    }
}

std::optional<ClockJump> findClockJump(std::span<const Reading> readings)
{
    const auto hasFix = [](const Reading& reading) { return reading.position.has_value(); };
    for (std::size_t i = 1; i + fewestReadings <= readings.size(); ++i) {
        const double lastUnixS = readings[i - 1].unixS;
        const double earlyS = lastUnixS - readings.front().unixS;
        if (earlyS > latestFixS) {
            break;
        }
        if (std::abs(readings[i].unixS - lastUnixS) < smallestJumpS) {
            continue;
        }
        const auto later = readings.subspan(i);
        const bool staysSet = std::abs(later[fewestReadings - 1].unixS - later.front().unixS) < latestFixS &&
                              later.back().unixS - later.front().unixS > earlyS;
        if (i < fewestReadings || !staysSet) {
            break;
        }
        return ClockJump{.count = i,
                         .firstUnixS = readings.front().unixS,
                         .lastUnixS = lastUnixS,
                         .shiftS = later.front().unixS - 1 - lastUnixS,
                         .isAtFirstFix = std::ranges::none_of(readings.first(i), hasFix) &&
                                         std::ranges::any_of(later.first(fewestReadings), hasFix)};
    }
    return std::nullopt;
}

} // namespace debrief::formats::clean
