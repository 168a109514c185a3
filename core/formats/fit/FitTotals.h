#pragma once

#include "formats/Plausible.h"
#include "formats/fit/FitLog.h"

namespace debrief::formats::fit {

/// A device's timer and its clock disagree by up to this much through rounding.
inline constexpr double roundingS = 2;

/// Gives a lap or a summary, whose times are set, the stated totals that can be true.
template <typename Totals>
void takeTotals(Totals& totals, const StatedTotals& stated, Sport sport)
{
    constexpr double slackM = 100;
    totals.distanceM = plausible::positiveWithin({0, slackM + maxSpeedMps * totals.elapsedS}, stated.distanceM);
    totals.ascentM = plausible::within({0, slackM + maxClimbMps * totals.elapsedS}, stated.ascentM);
    totals.avgHeartRateBpm = plausible::within(plausible::heartRateBpm, stated.avgHeartRateBpm);
    totals.maxHeartRateBpm = plausible::within(plausible::heartRateBpm, stated.maxHeartRateBpm);
    totals.avgPowerW = plausible::positiveWithin(plausible::powerW, stated.avgPowerW);
    totals.avgCadencePerMin =
        plausible::positiveWithin(plausible::cadencePerMin, stated.avgCadence.value_or(0) * cadenceFactor(sport));
}

/// The elapsed time or, without one that can be true, the timer's.
[[nodiscard]] inline std::optional<double> lengthS(const StatedTotals& stated)
{
    const auto elapsedS = plausible::within(plausible::durationS, stated.elapsedS);
    return elapsedS ? elapsedS : plausible::within(plausible::durationS, stated.timerS);
}

} // namespace debrief::formats::fit
