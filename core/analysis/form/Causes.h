#pragma once

#include "analysis/form/Departures.h"
#include "analysis/form/Episode.h"
#include "analysis/form/Fade.h"

namespace debrief {

/// Says why a metric departed, and what went on round it.
class CauseFinder {
public:
    /// Without `trustsHeartRate`, it goes on as if there were none.
    CauseFinder(const Timeline& timeline, const FittedForm& form, bool trustsHeartRate);

    /// One wild sample of a sparse recording is filled in over a dozen seconds, and steadying spreads it further.
    [[nodiscard]] bool isSpike(FormMetric metric, Departure departure, FormScatter scatter) const;
    /// False where only the measured speed moved, as it does under trees and between tall buildings.
    [[nodiscard]] bool isFeltByBody(FormMetric metric, BlockRange range) const;
    [[nodiscard]] FormCause causeOf(FormMetric metric, Departure departure) const;
    /// All but its id.
    [[nodiscard]] FormEpisode describe(FormMetric metric, Departure departure, FormCause cause,
                                       FormScatter scatter) const;

private:
    [[nodiscard]] bool looksTired(FormMetric metric, Departure departure) const;
    [[nodiscard]] std::optional<double> heartRateDriftPercent(BlockRange range) const;
    [[nodiscard]] std::optional<double> correlationOf(FormMetric metric, BlockRange range, FormCause cause) const;

    const Timeline& m_timeline;
    const FittedForm& m_form;
    Channel m_heartRateBpm; ///< These three by block.
    Channel m_efficiency;
    Channel m_paceSPerKm;
    std::optional<double> m_earlyEfficiency;
};

} // namespace debrief
