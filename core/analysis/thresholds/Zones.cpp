#include "analysis/thresholds/Zones.h"

#include <climits>
#include <numeric>

namespace debrief {

int topOfZoneBpm(int zone, double lthrBpm)
{
    constexpr double roundingSlack = 1e-9; // 0.9 x 170 must be 153, not a hair above.
    return static_cast<int>(std::ceil(zoneTopShares.at(zone - 1) * lthrBpm - roundingSlack)) - 1;
}

int zoneOf(double heartRateBpm, double lthrBpm)
{
    int zone = 1;
    while (zone < static_cast<int>(zoneCount) && std::round(heartRateBpm) > topOfZoneBpm(zone, lthrBpm)) {
        ++zone;
    }
    return zone;
}

ZoneSeconds timeInZones(const HeartRateHistogram& histogram, double lthrBpm)
{
    ZoneSeconds zones{};
    int bpm = histogram.lowestBpm;
    for (int zone = 1; zone <= static_cast<int>(zoneCount); ++zone) {
        const int topBpm = zone < static_cast<int>(zoneCount) ? topOfZoneBpm(zone, lthrBpm) : INT_MAX;
        for (; bpm <= topBpm && bpm - histogram.lowestBpm < std::ssize(histogram.seconds); ++bpm) {
            zones.at(zone - 1) += histogram.seconds[bpm - histogram.lowestBpm];
        }
    }
    return zones;
}

void addZones(ZoneSeconds& sum, const ZoneSeconds& more)
{
    for (std::size_t i = 0; i < zoneCount; ++i) {
        sum.at(i) += more.at(i);
    }
}

std::optional<double> shareFromZone(const ZoneSeconds& seconds, int zone)
{
    const double total = std::accumulate(seconds.begin(), seconds.end(), 0.0);
    if (total <= 0) {
        return std::nullopt;
    }
    return std::accumulate(seconds.begin() + (zone - 1), seconds.end(), 0.0) / total;
}

} // namespace debrief
