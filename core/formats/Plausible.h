#pragma once

#include "domain/Thresholds.h"
#include "formats/Limits.h"

#include <optional>

/// What a sensor can report. Anything else is damage, or a zero that stands for "no sensor".
namespace debrief::formats::plausible {

inline constexpr ValueRange durationS{0.001, maxActivityS};
inline constexpr ValueRange distanceM{0, maxSpeedMps* maxActivityS};
inline constexpr ValueRange speedMps{0, maxSpeedMps};
inline constexpr ValueRange altitudeM{-499, 9000};
inline constexpr ValueRange heartRateBpm{20, 250};
inline constexpr ValueRange cadencePerMin{0, 320};
inline constexpr ValueRange powerW{0, 3000};
inline constexpr ValueRange temperatureC{-60, 70};
inline constexpr ValueRange groundContactMs{1, 2000};
inline constexpr ValueRange verticalOscillationMm{1, 500};
inline constexpr ValueRange verticalRatioPercent{0.01, 100};
inline constexpr ValueRange stepLengthM{0.001, 5};
inline constexpr ValueRange contactBalancePercent{20, 80};
inline constexpr ValueRange trainingEffect{0, 5};

[[nodiscard]] constexpr std::optional<double> within(ValueRange range, std::optional<double> value)
{
    return value && range.contains(*value) ? value : std::nullopt;
}

/// For totals and averages, which devices write as zero when they have none.
[[nodiscard]] constexpr std::optional<double> positiveWithin(ValueRange range, std::optional<double> value)
{
    return value > 0 ? within(range, value) : std::nullopt;
}

} // namespace debrief::formats::plausible
