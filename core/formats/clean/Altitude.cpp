#include "formats/clean/Altitude.h"

#include "formats/Limits.h"
#include "formats/clean/Continuity.h"
#include "formats/clean/Steps.h"

namespace debrief::formats::clean {
namespace {

struct Height {
    std::size_t sample = 0;
    double atS = 0;
    double metres = 0;
    bool followsOn = false; ///< No pause or gap lies between it and the one before.
};

std::vector<Height> heightsOf(const Activity& activity)
{
    const Samples& samples = activity.samples;
    Continuity continuity(activity);
    const std::span<const float> altitudesM = samples.altitudeM.rawValues();
    std::vector<Height> heights(std::min(altitudesM.size(), samples.size()));
    std::size_t count = 0;
    bool followsOn = false;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        followsOn = followsOn && continuity.followsOn(i);
        if (!std::isnan(altitudesM[i])) {
            heights[count++] = {i, samples.elapsedS[i], altitudesM[i], std::exchange(followsOn, true)};
        }
    }
    heights.resize(count);
    return heights;
}

bool isCliff(double riseM, double seconds)
{
    constexpr double widestNoiseM = 15;
    return std::abs(riseM) > widestNoiseM + maxClimbMps * seconds;
}

/// A device that finds its altitude, or loses it for a moment, steps further than anyone climbs. The longest stretch
/// between such steps is believed, and the others are joined to it.
void levelUnbrokenCliffs(std::span<Height> heights)
{
    double offsetM = 0;
    double believedOffsetM = 0;
    std::size_t length = 1;
    std::size_t longest = 1;
    for (std::size_t i = 1; i < heights.size(); ++i) {
        const double riseM = heights[i].metres - offsetM - heights[i - 1].metres;
        if (isCliff(riseM, heights[i].atS - heights[i - 1].atS)) {
            offsetM += riseM;
            length = 0;
        }
        heights[i].metres -= offsetM;
        if (++length > longest) {
            longest = length;
            believedOffsetM = offsetM;
        }
    }
    for (Height& height : heights) {
        height.metres += believedOffsetM;
    }
}

/// After a pause, the height may really be another. True if there were any cliffs.
bool levelCliffs(std::span<Height> heights)
{
    const auto haveCliffBetween = [](const Height& before, const Height& after) {
        return after.followsOn && isCliff(after.metres - before.metres, after.atS - before.atS);
    };
    if (std::ranges::adjacent_find(heights, haveCliffBetween) == heights.end()) {
        return false;
    }
    for (auto first = heights.begin(); first != heights.end();) {
        const auto end = std::ranges::find(first + 1, heights.end(), false, &Height::followsOn);
        levelUnbrokenCliffs({first, end});
        first = end;
    }
    return true;
}

/// How far a height lies off the line between those ten seconds before and after it. Real ground bends far less.
double noiseOfM(std::span<const Height> heights)
{
    constexpr double lagS = 10;
    // Further apart, the ground's own shape would pass for noise.
    constexpr double longestLagS = 30;
    // From the median of such offsets to the standard deviation of independent errors.
    constexpr double deviationsPerMedian = 1.21;
    std::vector<double> offsetsM;
    const Height* before = nullptr;
    const Height* middle = nullptr;
    for (const Height& after : heights) {
        if (!after.followsOn) {
            before = middle = nullptr;
        }
        if (middle != nullptr && after.atS - middle->atS < lagS) {
            continue;
        }
        if (before != nullptr && after.atS - before->atS <= 2 * longestLagS) {
            const double share = (middle->atS - before->atS) / (after.atS - before->atS);
            offsetsM.push_back(std::abs(middle->metres - std::lerp(before->metres, after.metres, share)));
        }
        before = std::exchange(middle, &after);
    }
    return deviationsPerMedian * quantileOf(std::move(offsetsM), 0.5);
}

/// A moving mean that reaches across no pause.
void smoothHeights(std::span<Height> heights, double halfWindowS)
{
    std::vector<double> sumsM(heights.size() + 1);
    for (std::size_t i = 0; i < heights.size(); ++i) {
        sumsM[i + 1] = sumsM[i] + heights[i].metres;
    }
    std::size_t first = 0;
    std::size_t end = 0;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        first = heights[i].followsOn ? first : i;
        while (heights[i].atS - heights[first].atS > halfWindowS) {
            ++first;
        }
        end = std::max(end, i + 1);
        while (end < heights.size() && heights[end].followsOn && heights[end].atS - heights[i].atS <= halfWindowS) {
            ++end;
        }
        heights[i].metres = (sumsM[end] - sumsM[first]) / static_cast<double>(end - first);
    }
}

/// The sum of the climbs from foot to top. A rise or a dip of less than `leastM` neither starts nor ends one.
double ascentOfM(std::span<const Height> heights, double leastM)
{
    double totalM = 0;
    double levelM = 0;
    double turnM = 0; // The top so far of a climb, or the bottom of a descent.
    bool isClimbing = false;
    for (std::size_t i = 1; i < heights.size(); ++i) {
        levelM += heights[i].followsOn ? heights[i].metres - heights[i - 1].metres : 0;
        const double riseM = levelM - turnM;
        if ((isClimbing ? -riseM : riseM) >= leastM) {
            isClimbing = !isClimbing;
        }
        if (isClimbing) {
            totalM += std::max(riseM, 0.0);
            turnM = std::max(turnM, levelM);
        } else {
            turnM = std::min(turnM, levelM);
        }
    }
    return totalM;
}

} // namespace

void cleanAltitude(Activity& activity)
{
    // A barometer stays below this, and so does a height taken from a map.
    constexpr double quietM = 0.5;
    // A receiver's error lasts some ten seconds, so the mean must span several of those, and still keep a short hill.
    constexpr double halfWindowSPerM = 15;
    constexpr double longestHalfWindowS = 45;
    // Gusts and doors move a barometer by this much. What smoothing leaves of noise seldom swings by four deviations.
    constexpr double leastClimbM = 3;
    constexpr double deviationsPerClimb = 4;
    // Less is too little to tell the ground from the errors.
    constexpr double shortestJudgedS = 120;

    ActivitySummary& summary = activity.summary;
    if (activity.samples.altitudeM.empty()) {
        return;
    }
    std::vector<Height> heights = heightsOf(activity);
    // On skis or under water, the height does change that fast.
    const bool isOnGround = isOnFoot(summary.sport) || summary.sport == Sport::Cycling;
    const bool isJudged = isOnGround && summary.elapsedS >= shortestJudgedS;
    const bool hadCliffs = isJudged && levelCliffs(heights);
    const double noiseM = isJudged ? noiseOfM(heights) : 0;
    if (noiseM > quietM) {
        smoothHeights(heights, std::min(halfWindowSPerM * noiseM, longestHalfWindowS));
    }
    if (hadCliffs || noiseM > quietM) {
        for (const Height& height : heights) {
            activity.samples.altitudeM.set(height.sample, height.metres);
        }
    }
    if (!summary.ascentM) {
        summary.ascentM = ascentOfM(heights, std::max(leastClimbM, deviationsPerClimb * noiseM));
    }
}

} // namespace debrief::formats::clean
