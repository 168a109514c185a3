#include "analysis/gait/Departures.h"

#include "analysis/gait/Metrics.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr std::size_t longestLullBlocks = 2;
constexpr std::size_t fewestBlocksBeyond = 4;
/// The sum over a stretch, in its own standard errors. High, because an hour offers hundreds of stretches.
constexpr double leastEvidence = 5;

bool isSustained(const Channel& departure, Departure stretch, GaitScatter scatter)
{
    const std::vector<double> values = valuesIn(departure, stretch.range);
    std::size_t beyond = 0;
    double sum = 0;
    for (const double value : values) {
        beyond += stretch.sign * value >= leastStatedZ * scatter.usual ? 1 : 0;
        sum += stretch.sign * value;
    }
    const double error = scatter.noise * std::sqrt(static_cast<double>(values.size() * steadiedBlocks));
    return beyond >= fewestBlocksBeyond && sum >= leastEvidence * error;
}

} // namespace

GaitScatter scatterOf(const GaitResponse& response, const RunningBlocks& blocks, GaitMetric metric)
{
    // On rolling ground only the hills that stand out are news. But in a workout of repeats, half of it is a change
    // of pace, and those must not hide each other.
    constexpr double mostEverydayShare = 1.5;

    // A fade is no noise, so the whole run counts only where it is the quieter.
    const double noise = std::min(robustScatter(valuesIn(response.residual, {0, blocks.size})),
                                  1.25 * robustScatter(valuesIn(response.residual, blocks.early())));
    const double expected = std::max(noise, traitsOf(metric).leastScatter);
    const double everyday = robustScatter(valuesIn(response.departure, {0, blocks.size}));
    return {noise, expected, std::clamp(everyday, expected, mostEverydayShare * expected)};
}

std::vector<Departure> findDepartures(const Channel& departure, std::size_t size, GaitScatter scatter)
{
    std::vector<Departure> stretches;
    for (std::size_t i = 0; i < size; ++i) {
        const double value = departure.at(i).value_or(0);
        if (std::abs(value) < edgeOfEpisodeZ * scatter.usual) {
            continue;
        }
        const int sign = value > 0 ? 1 : -1;
        if (stretches.empty() || stretches.back().sign != sign || i > stretches.back().range.end + longestLullBlocks) {
            stretches.push_back({{i, i}, sign});
        }
        stretches.back().range.end = i + 1;
    }
    std::erase_if(stretches, [&](Departure stretch) { return !isSustained(departure, stretch, scatter); });
    return stretches;
}

} // namespace debrief
