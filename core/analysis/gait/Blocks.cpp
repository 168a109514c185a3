#include "analysis/gait/Blocks.h"

#include "analysis/statistics/Statistics.h"
#include "domain/Time.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr double fastestWalkingCadence = 136;
constexpr double slowestJogMps = 1.2;
constexpr double fastestWalkMps = 2; ///< Decides where there is no cadence.
constexpr double longestRunningContactMs = 450;
// Sensors average over several steps and satellites lag, so the seconds round a stop are a blend of both states.
constexpr std::size_t slowingS = 8;
constexpr std::size_t gettingGoingS = 15;

bool isStandingOrWalking(const Timeline& timeline, std::size_t second)
{
    const double cadence = timeline.cadencePerMin.raw(second);
    return cadence < fastestWalkingCadence ||
           timeline.speedMps.raw(second) < (std::isnan(cadence) ? fastestWalkMps : slowestJogMps) ||
           timeline.groundContactMs.raw(second) > longestRunningContactMs;
}

/// For each block, whether all of it is settled running.
std::vector<bool> settledBlocks(const Timeline& timeline)
{
    std::vector<bool> isSettled(timeline.size() / gaitBlockS, true);
    for (std::size_t second = 0; second < timeline.size(); ++second) {
        const bool isEdge = second == 0 || second + 1 == timeline.size() ||
                            timeline.elapsedS[second] - timeline.elapsedS[second - 1] > 1;
        if (isEdge || isStandingOrWalking(timeline, second)) {
            const std::size_t end = std::min((second + gettingGoingS) / gaitBlockS + 1, isSettled.size());
            for (std::size_t block = (second - std::min(second, slowingS)) / gaitBlockS; block < end; ++block) {
                isSettled[block] = false;
            }
        }
    }
    return isSettled;
}

/// The mean of those of five readings in a row that are there, without the highest and the lowest. Needs three.
double middleOfUpToFive(const Channel& channel, std::size_t first)
{
    double sum = 0;
    double lowest = std::numeric_limits<double>::max();
    double highest = std::numeric_limits<double>::lowest();
    int count = 0;
    // Before the start the index wraps round, to where a channel has no readings either.
    for (std::size_t i = 0; i < gaitBlockS; ++i) {
        if (const double value = channel.raw(first + i); !std::isnan(value)) {
            sum += value;
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
            ++count;
        }
    }
    return count >= 3 ? (sum - lowest - highest) / (count - 2) : Channel::missing;
}

/// The same, and quicker where all five are there, as nearly always.
[[gnu::always_inline]] inline double middleOfFive(const Channel& channel, std::size_t first)
{
    static_assert(gaitBlockS == 5 && steadiedBlocks == 5);
    const std::span<const float> values = channel.rawValues();
    if (first < values.size() && values.size() - first >= gaitBlockS) {
        const auto five = values.subspan(first);
        const double sum = double{five[0]} + five[1] + five[2] + five[3] + five[4];
        const float lowest = std::min(std::min(std::min(five[0], five[1]), std::min(five[2], five[3])), five[4]);
        const float highest = std::max(std::max(std::max(five[0], five[1]), std::max(five[2], five[3])), five[4]);
        if (!std::isnan(sum)) {
            return (sum - lowest - highest) / 3;
        }
    }
    return middleOfUpToFive(channel, first);
}

Channel inBlocks(const Channel& seconds, const std::vector<bool>& isSettled)
{
    const std::size_t size = seconds.empty() ? 0 : isSettled.size();
    const Channel blocks = Channel::generate(
        size, [&](std::size_t i) { return isSettled[i] ? middleOfFive(seconds, i * gaitBlockS) : Channel::missing; });
    return Channel::generate(size, [&](std::size_t i) {
        return blocks.at(i) ? middleOfFive(blocks, i - steadiedBlocks / 2) : Channel::missing;
    });
}

/// Stride length and vertical ratio follow from the others, for a sensor that does not state them.
void deriveMissing(RunningBlocks& blocks)
{
    constexpr double millimetresPerMetre = 1000;
    Channel& stride = blocks.metrics[GaitMetric::StrideLength];
    Channel& ratio = blocks.metrics[GaitMetric::VerticalRatio];
    if (stride.empty()) {
        stride = Channel::generate(blocks.size, [&](std::size_t i) {
            return blocks.speedMps.raw(i) * secondsPerMinute / blocks.metrics[GaitMetric::Cadence].raw(i);
        });
    }
    if (ratio.empty()) {
        ratio = Channel::generate(blocks.size, [&](std::size_t i) {
            const double riseM = blocks.metrics[GaitMetric::VerticalOscillation].raw(i) / millimetresPerMetre;
            return 100 * riseM / stride.raw(i);
        });
    }
}

} // namespace

BlockRange RunningBlocks::early() const
{
    const std::size_t warmUp = std::min(5 * blocksPerMinute, running.size() / 6);
    // In a short run nobody tires, and half of it is too little to go by.
    const std::size_t last = std::max(running.size() / 2, std::min(15 * blocksPerMinute, running.size() - 1));
    return {running.at(warmUp), running.at(last) + 1};
}

BlockRange RunningBlocks::late() const
{
    return {running.at(running.size() * 3 / 4), size};
}

RunningBlocks makeRunningBlocks(const Timeline& timeline)
{
    std::vector<bool> isSettled = settledBlocks(timeline);
    RunningBlocks blocks{.size = isSettled.size(), .speedMps = inBlocks(timeline.speedMps, isSettled)};
    const Channel grade = inBlocks(timeline.grade, isSettled);
    for (std::size_t i = 0; i < blocks.size; ++i) {
        isSettled[i] = blocks.speedMps.at(i).has_value();
        if (isSettled[i]) {
            blocks.running.push_back(i);
        }
    }
    blocks.grade = Channel::generate(
        blocks.size, [&](std::size_t i) { return isSettled[i] ? grade.at(i).value_or(0) : Channel::missing; });
    for (const GaitMetric metric : allOf<GaitMetric>()) {
        blocks.metrics[metric] = inBlocks(timeline.*gaitChannels[metric], isSettled);
    }
    deriveMissing(blocks);
    return blocks;
}

std::vector<double> valuesIn(const Channel& channel, BlockRange range)
{
    std::vector<double> values;
    values.reserve(range.size());
    for (std::size_t i = range.begin; i < range.end; ++i) {
        if (const auto value = channel.at(i)) {
            values.push_back(*value);
        }
    }
    return values;
}

double robustScatter(std::vector<double> values)
{
    constexpr double deviationsPerMedianDistance = 1.4826;
    const double centre = *median(values);
    for (double& value : values) {
        value = std::abs(value - centre);
    }
    return deviationsPerMedianDistance * *median(std::move(values));
}

} // namespace debrief
