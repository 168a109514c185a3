#pragma once

#include "analysis/gait/Departures.h"
#include "analysis/gait/Episode.h"
#include "analysis/gait/Fade.h"

namespace debrief {

/// Says why a metric departed, and what went on round it.
class CauseFinder {
public:
    /// Without `trustsHeartRate`, it goes on as if there were none.
    CauseFinder(const Timeline& timeline, const FittedGait& gait, bool trustsHeartRate);

    /// One wild sample of a sparse recording is filled in over a dozen seconds, and steadying spreads it further.
    [[nodiscard]] bool isSpike(GaitMetric metric, Departure departure, GaitScatter scatter) const;
    /// False where only the measured speed moved, as it does under trees and between tall buildings.
    [[nodiscard]] bool isFeltByBody(GaitMetric metric, BlockRange range) const;
    [[nodiscard]] GaitCause causeOf(GaitMetric metric, Departure departure) const;
    /// All but its id.
    [[nodiscard]] GaitEpisode describe(GaitMetric metric, Departure departure, GaitCause cause,
                                       GaitScatter scatter) const;

private:
    [[nodiscard]] bool looksTired(GaitMetric metric, Departure departure) const;
    [[nodiscard]] std::optional<double> heartRateDriftPercent(BlockRange range) const;
    [[nodiscard]] std::optional<double> correlationOf(GaitMetric metric, BlockRange range, GaitCause cause) const;

    const Timeline& m_timeline;
    const FittedGait& m_gait;
    Channel m_heartRateBpm; ///< These three by block.
    Channel m_efficiency;
    Channel m_paceSPerKm;
    std::optional<double> m_earlyEfficiency;
};

} // namespace debrief
