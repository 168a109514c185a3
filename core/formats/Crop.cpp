#include "formats/Crop.h"

#include "formats/Totals.h"

namespace debrief::formats {
namespace {

double climbOf(const Channel& altitudeM)
{
    double climbM = 0;
    float lastM = Channel::missing;
    for (const float metres : altitudeM.rawValues()) {
        climbM += metres > lastM ? metres - lastM : 0;
        lastM = std::isnan(metres) ? lastM : metres;
    }
    return climbM;
}

/// The last reading up to that time.
double odometerAtM(const Samples& samples, double elapsedS)
{
    for (auto i = std::ranges::upper_bound(samples.elapsedS, elapsedS) - samples.elapsedS.begin(); i-- > 0;) {
        if (const auto metres = samples.distanceM.at(i)) {
            return *metres;
        }
    }
    return 0;
}

std::vector<Pause> pausesWithin(std::span<const Pause> pauses, ValueRange keptS)
{
    std::vector<Pause> kept;
    for (const Pause& pause : pauses) {
        if (pause.endS > keptS.low && pause.startS < keptS.high) {
            kept.push_back(
                {std::max(pause.startS, keptS.low) - keptS.low, std::min(pause.endS, keptS.high) - keptS.low});
        }
    }
    return kept;
}

/// What is left of a lap that the crop cuts through has a time and a distance, but no averages.
std::vector<Lap> lapsWithin(const Activity& activity, ValueRange keptS)
{
    std::vector<Lap> kept;
    for (Lap lap : activity.laps) {
        const ValueRange partS{std::max(lap.startS, keptS.low), std::min(lap.startS + lap.elapsedS, keptS.high)};
        const double elapsedS = partS.high - partS.low;
        if (elapsedS < 1) {
            continue;
        }
        if (elapsedS < lap.elapsedS - 1) {
            const Samples& samples = activity.samples;
            const double wholeM = odometerAtM(samples, lap.startS + lap.elapsedS) - odometerAtM(samples, lap.startS);
            const double keptM = odometerAtM(samples, partS.high) - odometerAtM(samples, partS.low);
            const double share = wholeM > lap.distanceM.value_or(0) / 2 ? keptM / wholeM : elapsedS / lap.elapsedS;
            const double distanceM = lap.distanceM.value_or(wholeM) * share;
            lap = {.elapsedS = elapsedS,
                   .timerS = std::min(lap.timerS, elapsedS - pausedS(pausesWithin(activity.pauses, partS))),
                   .role = lap.role,
                   .isAutomatic = lap.isAutomatic,
                   .distanceM = distanceM > 0 ? std::optional(distanceM) : std::nullopt};
        }
        lap.startS = partS.low - keptS.low;
        kept.push_back(lap);
    }
    return kept;
}

Samples samplesWithin(const Samples& samples, ValueRange keptS)
{
    const auto first = std::ranges::lower_bound(samples.elapsedS, keptS.low);
    const auto offset = static_cast<std::size_t>(first - samples.elapsedS.begin());
    Samples kept;
    std::transform(first, std::ranges::upper_bound(samples.elapsedS, keptS.high), std::back_inserter(kept.elapsedS),
                   [&](double elapsedS) { return elapsedS - keptS.low; });
    for (const auto channel : allChannels) {
        const double zero = channel == &Samples::distanceM && keptS.low > 0 ? odometerAtM(samples, keptS.low) : 0;
        kept.*channel =
            Channel::generate(kept.size(), [&](std::size_t i) { return (samples.*channel).raw(offset + i) - zero; });
    }
    for (RoutePoint point : samples.route) {
        if (keptS.contains(point.elapsedS)) {
            point.elapsedS -= static_cast<float>(keptS.low);
            kept.route.push_back(point);
        }
    }
    return kept;
}

/// How much a recording holds, by each measure that can be taken of a part too.
struct Extent {
    double unpausedS = 0;
    double sampledM = 0;
    double lappedM = 0;
    double climbM = 0;
};

Extent extentOf(const Activity& activity)
{
    Extent extent{.unpausedS = activity.summary.elapsedS - pausedS(activity.pauses),
                  .sampledM = odometerAtM(activity.samples, HUGE_VAL),
                  .climbM = climbOf(activity.samples.altitudeM)};
    for (const Lap& lap : activity.laps) {
        extent.lappedM += lap.distanceM.value_or(0);
    }
    return extent;
}

} // namespace

void crop(Activity& activity, ValueRange keptS)
{
    const Extent whole = extentOf(activity);
    ActivitySummary& summary = activity.summary;
    activity.laps = lapsWithin(activity, keptS);
    activity.pauses = pausesWithin(activity.pauses, keptS);
    activity.samples = samplesWithin(activity.samples, keptS);
    summary.startUnixS += std::llround(keptS.low);
    summary.elapsedS = keptS.high - keptS.low;
    const Extent kept = extentOf(activity);

    // Shares of the device's own totals: samples have gaps, and a file may not say where its pauses were.
    const double timeShare = whole.unpausedS > 0 ? kept.unpausedS / whole.unpausedS : 0;
    const double statedM = summary.distanceM.value_or(0) - activity.repairs.excessDistanceM;
    constexpr double leastCovered = 0.8;
    double distanceShare = timeShare;
    if (statedM > 0 && whole.sampledM >= leastCovered * statedM) {
        distanceShare = kept.sampledM / whole.sampledM;
    } else if (statedM > 0 && whole.lappedM >= leastCovered * statedM) {
        distanceShare = kept.lappedM / whole.lappedM;
    }
    const auto shareOf = [](std::optional<double> total, double share) {
        return total && share > 0 ? std::optional(*total * share) : std::nullopt;
    };
    summary.timerS = std::min((summary.timerS - activity.repairs.excessTimerS) * timeShare, summary.elapsedS);
    summary.ascentM = shareOf(summary.ascentM, whole.climbM > 0 ? kept.climbM / whole.climbM : distanceShare);
    activity.swimTimeS = shareOf(activity.swimTimeS, distanceShare);
    summary.avgHeartRateBpm = summary.maxHeartRateBpm = summary.avgPowerW = summary.avgCadencePerMin =
        summary.aerobicEffect = summary.anaerobicEffect = std::nullopt;
    fillSummary(activity);
    summary.distanceM = statedM > 0 ? shareOf(statedM, distanceShare) : std::nullopt;
    // What was set aside is out of the totals now, and what was mended may lie outside.
    activity.repairs = {.isSportGuessed = activity.repairs.isSportGuessed};
}

void scaleToDistance(Activity& activity, double distanceM)
{
    Samples& samples = activity.samples;
    const double recordedM = activity.summary.distanceM.value_or(0) - activity.repairs.excessDistanceM;
    activity.summary.distanceM = distanceM;
    activity.repairs.excessDistanceM = 0;
    if (recordedM <= 0) {
        return;
    }
    const double factor = distanceM / recordedM;
    const auto scale = [&](Channel& channel, double by) {
        channel = Channel::generate(samples.size(), [&](std::size_t i) { return channel.raw(i) * by; });
    };
    for (Channel* channel : {&samples.distanceM, &samples.speedMps, &samples.stepLengthM}) {
        scale(*channel, factor);
    }
    scale(samples.verticalRatioPercent, 1 / factor);
    for (Lap& lap : activity.laps) {
        lap.distanceM = lap.distanceM ? std::optional(*lap.distanceM * factor) : std::nullopt;
    }
}

} // namespace debrief::formats
