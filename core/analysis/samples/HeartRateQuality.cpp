#include "analysis/samples/HeartRateQuality.h"

#include "analysis/logbook/Readings.h"

#include <algorithm>
#include <numeric>

namespace debrief {
namespace {

constexpr double lockToleranceBpm = 4;
constexpr std::size_t shortestLockS = 240;
constexpr std::size_t longestLapseS = 10;
constexpr std::size_t leapSpanS = 20;
constexpr double smallestLeapBpm = 18;

bool isOnCadence(const Timeline& timeline, std::size_t i)
{
    return std::abs(timeline.heartRateBpm.raw(i) - timeline.cadencePerMin.raw(i)) <= lockToleranceBpm;
}

/// Whether the pulse at `locked` is far above that at `free`, although the pace round both is the same.
bool isLeap(const Timeline& timeline, std::size_t locked, std::size_t free)
{
    const auto speedNear = [&](std::size_t i) {
        return meanOver(timeline.gradedSpeedMps, i - std::min(i, leapSpanS), i + 1).value_or(0);
    };
    const auto freePulse = timeline.heartRateBpm.at(free);
    return freePulse && *timeline.heartRateBpm.at(locked) - *freePulse >= smallestLeapBpm &&
           std::abs(timeline.elapsedS[locked] - timeline.elapsedS[free]) <= leapSpanS &&
           std::abs(speedNear(locked) - speedNear(free)) < 0.1 * speedNear(locked);
}

} // namespace

HeartRateHistogram histogramOf(const Timeline& timeline)
{
    std::vector<std::uint32_t> seconds(static_cast<std::size_t>(possibleHeartRateBpm.high) + 1);
    for (std::size_t i = 0; i < timeline.size(); ++i) {
        if (const double pulse = timeline.heartRateBpm.raw(i); possibleHeartRateBpm.contains(pulse)) {
            // Rounds as lround does, without a call for each second.
            ++seconds[(static_cast<int>(2 * pulse) + 1) / 2];
        }
    }
    while (!seconds.empty() && seconds.back() == 0) {
        seconds.pop_back();
    }
    const auto lowest = std::ranges::find_if(seconds, [](std::uint32_t count) { return count > 0; });
    return {static_cast<int>(lowest - seconds.begin()), {lowest, seconds.end()}};
}

double coveredSeconds(const HeartRateHistogram& histogram)
{
    return std::accumulate(histogram.seconds.begin(), histogram.seconds.end(), 0.0);
}

bool heartRateFollowsCadence(const Timeline& timeline)
{
    constexpr std::size_t settlingS = 90; // A pulse does climb that fast from a standing start.
    for (std::size_t first = 0; first < timeline.size(); ++first) {
        if (!isOnCadence(timeline, first)) {
            continue;
        }
        std::size_t last = first;
        for (std::size_t i = first; i < timeline.size() && i - last <= longestLapseS; ++i) {
            last = isOnCadence(timeline, i) ? i : last;
        }
        if (last - first >= shortestLockS && ((first >= settlingS && isLeap(timeline, first, first - leapSpanS)) ||
                                              isLeap(timeline, last, last + leapSpanS))) {
            return true;
        }
        first = last;
    }
    return false;
}

} // namespace debrief
