#pragma once

#include "domain/Figures.h"

namespace debrief {

inline constexpr std::size_t zoneCount = 5;

/// Where zones 1 to 4 end, as shares of threshold heart rate.
inline constexpr std::array<double, zoneCount - 1> zoneTopShares{0.85, 0.90, 0.95, 1.00};

/// Zone 1 first.
using ZoneSeconds = std::array<double, zoneCount>;

/// From 1 to 5.
[[nodiscard]] int zoneOf(double heartRateBpm, double lthrBpm);

/// The highest whole heart rate that is still in `zone`, from 1 to 4.
[[nodiscard]] int topOfZoneBpm(int zone, double lthrBpm);

[[nodiscard]] ZoneSeconds timeInZones(const HeartRateHistogram& histogram, double lthrBpm);

void addZones(ZoneSeconds& sum, const ZoneSeconds& more);

/// The share of the time that was spent in `zone` or above.
[[nodiscard]] std::optional<double> shareFromZone(const ZoneSeconds& seconds, int zone);

} // namespace debrief
