#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// The smallest differences that are worth a word.
namespace significant {
inline constexpr double heartRateBpm = 5;
inline constexpr double efficiencyShare = 0.03;
inline constexpr double runPaceSPerKm = 10;
inline constexpr double swimPaceSPer100M = 3;
inline constexpr double powerW = 10;
inline constexpr double temperatureC = 5;
} // namespace significant

/// Efficiency is held against the median of this many days.
inline constexpr int efficiencyWindowDays = 42;

enum class PerformanceTrend { Faster, Stable, Slower };

constexpr auto describe(PerformanceTrend /*tag*/)
{
    using enum PerformanceTrend;
    return std::to_array<EnumRow<PerformanceTrend>>({{Faster, "faster"}, {Stable, "stable"}, {Slower, "slower"}});
}

enum class Direction { Higher, Stable, Lower };

constexpr auto describe(Direction /*tag*/)
{
    using enum Direction;
    return std::to_array<EnumRow<Direction>>({
        {Higher, "higher", QT_TRANSLATE_NOOP("Names", "Higher")},
        {Stable, "stable", QT_TRANSLATE_NOOP("Names", "Stable")},
        {Lower, "lower", QT_TRANSLATE_NOOP("Names", "Lower")},
    });
}

/// One value of a workout against the median of the similar ones before it.
struct Delta {
    double value = 0;
    double usual = 0;
    Direction direction = Direction::Stable; ///< Stable unless the difference is significant.
};

/// How a run's weather differed from that of the similar ones, where that bears on the verdict.
struct WeatherAllowance {
    double costShare = 0; ///< Below zero for kinder weather.
    bool isMostlyWind = false;
    double output = 0;                       ///< What the run is worth in their weather.
    Direction direction = Direction::Stable; ///< Of that against the usual.
};

struct Comparison {
    std::vector<Outing> similar; ///< The last five of the same sport, kind and surface, oldest first.
    bool isOnSameRoute = false;  ///< There were enough on this very route, so `similar` holds only those.
    std::optional<Delta> output; ///< See comparedOutput.
    std::optional<Delta> heartRateBpm;
    std::optional<Delta> temperatureC;
    std::optional<double> efficiencyTrendShare; ///< Against the six-week median; only a significant, repeated change.
    std::optional<WeatherAllowance> weather;
    bool isDecidedByHills = false; ///< The pace on the watch would not have been faster, or slower, as this is.

    [[nodiscard]] std::optional<PerformanceTrend> trend() const;
    /// The pulse was so far below the usual, at no slower a pace, that the sensor is likelier than fitness.
    [[nodiscard]] bool isPulseDoubtful() const;
};

/// What an outing's performance is judged by: its output or, for intervals, that of the repeats alone. A run that
/// was all but flat is judged by the pace on the watch.
[[nodiscard]] std::optional<double> comparedOutput(const Outing& outing);

[[nodiscard]] Comparison compareWithSimilar(const Logbook& logbook, std::size_t outingIndex);

} // namespace debrief
