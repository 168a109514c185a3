#include "formats/clean/Gaps.h"

#include "formats/Limits.h"
#include "formats/Totals.h"
#include "formats/clean/Steps.h"

namespace debrief::formats::clean {
namespace {

/// Past ten minutes, a straight line says too little of the way.
constexpr double longestBridgeS = 600;
constexpr double bridgeIntervalS = denseIntervalS / 2;
/// No file grows by more samples than it may hold. That is 41 hours of each activity.
constexpr double mostBridgedS = bridgeIntervalS * maxSamplesPerFile / maxActivitiesPerFile;

struct Bridge {
    std::size_t to = 0; ///< The sample after it.
    bool isGap = false; ///< Otherwise the device logs this seldom.
};

/// A sample of the result, as a point on the way to a recorded one from the one before.
struct Blend {
    std::size_t to = 0;
    double share = 1;
    bool isInGap = false;
};

double speedUpToMps(const Samples& samples, std::size_t i)
{
    return (samples.distanceM.raw(i) - samples.distanceM.raw(i - 1)) / (samples.elapsedS[i] - samples.elapsedS[i - 1]);
}

std::vector<Bridge> bridgesOf(const Activity& activity, std::span<const Pause> breaks)
{
    const Samples& samples = activity.samples;
    std::vector<Bridge> bridges;
    const auto isLong = [](double beforeS, double afterS) { return afterS - beforeS > denseIntervalS; };
    if (breaks.empty() && std::ranges::adjacent_find(samples.elapsedS, isLong) == samples.elapsedS.end()) {
        return bridges;
    }
    const double regularS = longestRegularIntervalS(samples);
    std::optional<double> usualMps;
    double bridgedS = 0;
    for (std::size_t i = 1; i < samples.size() && bridgedS < mostBridgedS; ++i) {
        const double fromS = samples.elapsedS[i - 1];
        const double lengthS = samples.elapsedS[i] - fromS;
        const bool isBreak = !breaks.empty() && hasPauseBetween(breaks, fromS, samples.elapsedS[i]);
        if ((lengthS <= denseIntervalS && !isBreak) || lengthS > longestBridgeS ||
            hasPauseBetween(activity.pauses, fromS, samples.elapsedS[i])) {
            continue;
        }
        if (lengthS <= regularS && !isBreak) {
            bridges.push_back({i, false});
            bridgedS += lengthS;
            continue;
        }
        if (!usualMps) {
            usualMps = movingSpeedMps(spansOf(stepsOf(activity)));
        }
        // Bends make the straight line shorter than the way. Much faster than usual is a lift or a false position.
        const double speedMps = speedUpToMps(samples, i);
        if (speedMps > *usualMps / 2 && speedMps < 2 * *usualMps) {
            bridges.push_back({i, true});
            bridgedS += lengthS;
        }
    }
    return bridges;
}

std::vector<Blend> blendsOf(const Samples& samples, std::span<const Bridge> bridges)
{
    std::vector<Blend> blends;
    auto bridge = bridges.begin();
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (bridge != bridges.end() && bridge->to == i) {
            const auto parts =
                static_cast<int>(std::ceil((samples.elapsedS[i] - samples.elapsedS[i - 1]) / bridgeIntervalS));
            for (int part = 1; part < parts; ++part) {
                blends.push_back({i, static_cast<double>(part) / parts, bridge->isGap});
            }
            ++bridge;
        }
        blends.push_back({i});
    }
    return blends;
}

/// What changes slowly can be told from both ends of a gap. Power and the stride cannot.
bool outlastsGap(Channel Samples::*channel)
{
    return channel == &Samples::distanceM || channel == &Samples::altitudeM || channel == &Samples::heartRateBpm ||
           channel == &Samples::temperatureC;
}

Samples blended(const Samples& recorded, std::span<const Blend> blends)
{
    Samples samples{.route = recorded.route};
    for (const Blend& blend : blends) {
        const double toS = recorded.elapsedS[blend.to];
        samples.elapsedS.push_back(blend.share < 1 ? std::lerp(recorded.elapsedS[blend.to - 1], toS, blend.share)
                                                   : toS);
    }
    for (const auto member : allChannels) {
        const Channel& channel = recorded.*member;
        samples.*member = Channel::generate(channel.empty() ? 0 : blends.size(), [&](std::size_t i) -> double {
            const auto [to, share, isInGap] = blends[i];
            if (share == 1) {
                return channel.raw(to);
            }
            if (member == &Samples::speedMps) {
                return speedUpToMps(recorded, to);
            }
            const double before = channel.raw(to - 1);
            return isInGap && !outlastsGap(member) ? Channel::missing : before + (channel.raw(to) - before) * share;
        });
    }
    return samples;
}

} // namespace

void bridgeGaps(Activity& activity, std::span<const Pause> breaks)
{
    Samples& samples = activity.samples;
    const std::vector<Bridge> bridges = samples.distanceM.empty() ? std::vector<Bridge>() : bridgesOf(activity, breaks);
    std::vector<Pause> bridged;
    for (const Bridge& bridge : bridges) {
        if (bridge.isGap) {
            bridged.push_back({samples.elapsedS[bridge.to - 1], samples.elapsedS[bridge.to]});
        }
    }
    activity.repairs.signalGapS += pausedS(bridged);
    std::vector<Pause> stops(breaks.begin(), breaks.end());
    std::erase_if(stops, [&](const Pause& stop) { return hasPauseBetween(bridged, stop.startS, stop.endS); });
    if (!stops.empty()) {
        addPauses(activity.pauses, stops);
    }
    if (!bridges.empty()) {
        samples = blended(samples, blendsOf(samples, bridges));
    }
}

} // namespace debrief::formats::clean
