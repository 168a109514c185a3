#include "analysis/form/Blocks.h"

#include "analysis/Statistics.h"
#include "model/Time.h"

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
    const auto cadence = timeline.cadencePerMin.at(second);
    return cadence.value_or(fastestWalkingCadence) < fastestWalkingCadence ||
           timeline.speedMps.at(second).value_or(fastestWalkMps) < (cadence ? slowestJogMps : fastestWalkMps) ||
           timeline.groundContactMs.at(second) > longestRunningContactMs;
}

/// For each block, whether all of it is settled running.
std::vector<bool> settledBlocks(const Timeline& timeline)
{
    std::vector<bool> isSettled(timeline.size() / formBlockS, true);
    for (std::size_t second = 0; second < timeline.size(); ++second) {
        const bool isEdge = second == 0 || second + 1 == timeline.size() ||
                            timeline.elapsedS[second] - timeline.elapsedS[second - 1] > 1;
        if (isEdge || isStandingOrWalking(timeline, second)) {
            const std::size_t end = std::min((second + gettingGoingS) / formBlockS + 1, isSettled.size());
            for (std::size_t block = (second - std::min(second, slowingS)) / formBlockS; block < end; ++block) {
                isSettled[block] = false;
            }
        }
    }
    return isSettled;
}

/// Of five readings in a row, the mean without the highest and the lowest. Needs three.
std::optional<double> middleOfFive(const Channel& channel, std::size_t first)
{
    static_assert(formBlockS == 5 && steadiedBlocks == 5);
    double sum = 0;
    double lowest = std::numeric_limits<double>::max();
    double highest = std::numeric_limits<double>::lowest();
    int count = 0;
    // Before the start the index wraps round, to where a channel has no readings either.
    for (std::size_t i = 0; i < formBlockS; ++i) {
        if (const auto value = channel.at(first + i)) {
            sum += *value;
            lowest = std::min(lowest, *value);
            highest = std::max(highest, *value);
            ++count;
        }
    }
    return count >= 3 ? std::optional((sum - lowest - highest) / (count - 2)) : std::nullopt;
}

Channel inBlocks(const Channel& seconds, const std::vector<bool>& isSettled)
{
    Channel blocks;
    for (std::size_t i = 0; !seconds.empty() && i < isSettled.size(); ++i) {
        if (isSettled[i]) {
            blocks.set(i, middleOfFive(seconds, i * formBlockS));
        }
    }
    Channel steadied;
    for (std::size_t i = 0; !blocks.empty() && i < isSettled.size(); ++i) {
        if (blocks.at(i)) {
            steadied.set(i, middleOfFive(blocks, i - steadiedBlocks / 2));
        }
    }
    return steadied;
}

/// Stride length and vertical ratio follow from the others, for a sensor that does not state them.
void deriveMissing(RunningBlocks& blocks)
{
    constexpr double millimetresPerMetre = 1000;
    Channel& stride = blocks.metrics[FormMetric::StrideLength];
    Channel& ratio = blocks.metrics[FormMetric::VerticalRatio];
    const bool needsStride = stride.empty();
    const bool needsRatio = ratio.empty();
    for (const std::size_t i : blocks.running) {
        if (const auto cadence = blocks.metrics[FormMetric::Cadence].at(i); cadence && needsStride) {
            stride.set(i, *blocks.speedMps.at(i) * secondsPerMinute / *cadence);
        }
        if (const auto rise = blocks.metrics[FormMetric::VerticalOscillation].at(i);
            rise && needsRatio && stride.at(i)) {
            ratio.set(i, 100 * *rise / millimetresPerMetre / *stride.at(i));
        }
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
            blocks.grade.set(i, grade.at(i).value_or(0));
        }
    }
    for (const FormMetric metric : allOf<FormMetric>()) {
        blocks.metrics[metric] = inBlocks(timeline.*formChannels[metric], isSettled);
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
