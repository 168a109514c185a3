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

/// For each block, whether all of it is settled running. Bytes are quicker to test than the bits of a vector of bool.
using Settled = std::vector<char>;

Settled settledBlocks(const Timeline& timeline)
{
    Settled isSettled(timeline.size() / gaitBlockS, 1);
    for (std::size_t second = 0; second < timeline.size(); ++second) {
        const bool isEdge = second == 0 || second + 1 == timeline.size() ||
                            timeline.elapsedS[second] - timeline.elapsedS[second - 1] > 1;
        if (isEdge || isStandingOrWalking(timeline, second)) {
            const std::size_t end = std::min((second + gettingGoingS) / gaitBlockS + 1, isSettled.size());
            for (std::size_t block = (second - std::min(second, slowingS)) / gaitBlockS; block < end; ++block) {
                isSettled[block] = 0;
            }
        }
    }
    return isSettled;
}

static_assert(gaitBlockS == 5 && steadiedBlocks == 5);
using Five = std::span<const float, 5>;

/// The mean of those that are there, without the highest and the lowest. Needs three.
float middleOfUpToFive(Five five)
{
    float sum = 0;
    float lowest = std::numeric_limits<float>::max();
    float highest = std::numeric_limits<float>::lowest();
    int count = 0;
    for (const float value : five) {
        if (!std::isnan(value)) {
            sum += value;
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
            ++count;
        }
    }
    return count >= 3 ? (sum - lowest - highest) / static_cast<float>(count - 2) : Channel::missing;
}

/// The same without a branch, and so missing unless all are there.
inline float middleOfFive(Five five)
{
    const float lowest = std::min(std::min(std::min(five[0], five[1]), std::min(five[2], five[3])), five[4]);
    const float highest = std::max(std::max(std::max(five[0], five[1]), std::max(five[2], five[3])), five[4]);
    return (five[0] + five[1] + five[2] + five[3] + five[4] - lowest - highest) / 3;
}

/// Fills `middles` from five values in a row, which begin every `step` places. Those not wanted are missing.
template <std::size_t step>
void takeMiddles(std::span<float> middles, std::span<const float> values, auto isWanted)
{
    const auto fiveOf = [values](std::size_t i) { return Five(values.subspan(i * step, Five::extent)); };
    for (std::size_t i = 0; i < middles.size(); ++i) {
        middles[i] = middleOfFive(fiveOf(i));
    }
    for (std::size_t i = 0; i < middles.size(); ++i) {
        if (!isWanted(i)) {
            middles[i] = Channel::missing;
        } else if (std::isnan(middles[i])) {
            middles[i] = middleOfUpToFive(fiveOf(i));
        }
    }
}

Channel inBlocks(const Channel& channel, const Settled& isSettled)
{
    constexpr std::size_t margin = steadiedBlocks / 2;
    const std::size_t size = channel.empty() ? 0 : isSettled.size();
    std::span<const float> seconds = channel.rawValues();
    std::vector<float> padded; // For a sensor that stopped early.
    if (seconds.size() < size * gaitBlockS) {
        padded.assign(seconds.begin(), seconds.end());
        padded.resize(size * gaitBlockS, Channel::missing);
        seconds = padded;
    }
    std::vector<float> blocks(margin + size + margin, Channel::missing);
    takeMiddles<gaitBlockS>(std::span(blocks).subspan(margin, size), seconds,
                            [&](std::size_t i) { return isSettled[i] != 0; });
    std::vector<float> steadied(size);
    takeMiddles<1>(steadied, blocks, [&](std::size_t i) { return !std::isnan(blocks[margin + i]); });
    return Channel(std::move(steadied));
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
    Settled isSettled = settledBlocks(timeline);
    RunningBlocks blocks{.size = isSettled.size(), .speedMps = inBlocks(timeline.speedMps, isSettled)};
    const Channel grade = inBlocks(timeline.grade, isSettled);
    blocks.running.reserve(blocks.size);
    for (std::size_t i = 0; i < blocks.size; ++i) {
        isSettled[i] = blocks.speedMps.at(i) ? 1 : 0;
        if (isSettled[i] != 0) {
            blocks.running.push_back(i);
        }
    }
    blocks.grade = Channel::generate(
        blocks.size, [&](std::size_t i) { return isSettled[i] != 0 ? grade.at(i).value_or(0) : Channel::missing; });
    for (const GaitMetric metric : allOf<GaitMetric>()) {
        blocks.metrics[metric] = inBlocks(timeline.*gaitChannels[metric], isSettled);
    }
    deriveMissing(blocks);
    return blocks;
}

std::vector<double> valuesIn(const Channel& channel, BlockRange range)
{
    std::vector<double> values(range.size());
    std::size_t count = 0;
    for (std::size_t i = range.begin; i < range.end; ++i) {
        values[count] = channel.raw(i);
        count += std::isnan(channel.raw(i)) ? 0 : 1;
    }
    values.resize(count);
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
