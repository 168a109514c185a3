#include "analysis/samples/Measure.h"

#include "analysis/gait/Fade.h"
#include "analysis/logbook/Readings.h"
#include "analysis/route/RouteShape.h"
#include "analysis/samples/BestEfforts.h"
#include "analysis/samples/HeartRateQuality.h"
#include "analysis/samples/Segmentation.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr std::size_t powerWindowS = 30;
constexpr std::size_t peakHeartRateWindowS = 30;
constexpr std::size_t driftWarmUpS = 600;
constexpr std::size_t shortestDriftS = 1200;
constexpr double slowestRunningCadence = 130;

std::optional<double> normalizedPower(const Timeline& timeline)
{
    std::vector<float> watts(timeline.powerW.rawValues().begin(), timeline.powerW.rawValues().end());
    std::erase_if(watts, [](float power) { return std::isnan(power); });
    if (watts.size() < powerWindowS || static_cast<double>(watts.size()) < leastCoverage * timeline.size()) {
        return std::nullopt;
    }
    RunningMean fourthPowers;
    double sum = 0;
    for (std::size_t i = 0; i < watts.size(); ++i) {
        sum += double{watts[i]} - (i >= powerWindowS ? watts[i - powerWindowS] : 0);
        if (i + 1 >= powerWindowS) {
            const double squared = (sum / powerWindowS) * (sum / powerWindowS);
            fourthPowers.add(squared * squared);
        }
    }
    return *fourthPowers.value() > 0 ? std::optional(std::pow(*fourthPowers.value(), 0.25)) : std::nullopt;
}

/// The coefficient of variation of the readings at or above `floor`.
std::optional<double> variation(const Channel& channel, std::size_t begin, std::size_t end, double floor)
{
    constexpr double fewestReadings = 60;
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t i = begin; i < end; ++i) {
        if (const double value = channel.raw(i); value >= floor) {
            ++count;
            sum += value;
            squares += value * value;
        }
    }
    if (count < fewestReadings || sum <= 0) {
        return std::nullopt;
    }
    return std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1)) / (sum / count);
}

std::optional<double> heartRateDriftPercent(const Timeline& timeline, const Channel& output, Sport sport)
{
    constexpr double mostUnevenHalves = 0.08;
    const double mostVariation = sport == Sport::Running ? 0.12 : 0.25;

    const std::size_t end = timeline.size();
    if (end < driftWarmUpS + shortestDriftS ||
        variation(smoothed(output, end, 30), driftWarmUpS, end, 0).value_or(1) > mostVariation) {
        return std::nullopt;
    }
    const std::size_t middle = (driftWarmUpS + end) / 2;
    const auto early = meanOver(output, driftWarmUpS, middle);
    const auto late = meanOver(output, middle, end);
    const auto earlyPulse = meanOver(timeline.heartRateBpm, driftWarmUpS, middle);
    const auto latePulse = meanOver(timeline.heartRateBpm, middle, end);
    if (!early || !late || !earlyPulse || !latePulse || std::abs(*late - *early) >= mostUnevenHalves * *early) {
        return std::nullopt;
    }
    return 100 * (1 - (*late / *latePulse) / (*early / *earlyPulse));
}

void measureOutput(Figures& figures, const Activity& activity, const Timeline& timeline)
{
    const Sport sport = activity.summary.sport;
    const Odometer odometer(timeline, activity.summary);
    // Samples that hold little of the stated distance would call the rest standing.
    const double statedM = activity.summary.distanceM.value_or(0) - activity.repairs.excessDistanceM;
    if (sport == Sport::Running && odometer.distanceM(0, odometer.size()) < leastCoverage * statedM) {
        return;
    }
    figures.segments = findSegments(activity, timeline, odometer);
    figures.bestEfforts = findBestEfforts(timeline, odometer, sport);
    figures.curve = findCurve(timeline, odometer, sport, figures.bestEfforts);
    if (sport == Sport::Running) {
        figures.fastestRuns = findFastestRuns(timeline, odometer);
        figures.splits = findSplits(timeline, odometer);
    }
    figures.heartRateDriftPercent =
        heartRateDriftPercent(timeline, sport == Sport::Running ? timeline.gradedSpeedMps : timeline.powerW, sport);
}

} // namespace

Figures measure(const Activity& activity)
{
    const Timeline timeline = makeTimeline(activity);
    const Sport sport = activity.summary.sport;
    const std::size_t size = timeline.size();

    Figures figures;
    figures.swimTimeS = activity.swimTimeS;
    figures.deviceThresholds = activity.deviceThresholds;
    figures.isMotorAssisted = activity.isMotorAssisted;
    figures.repairs = activity.repairs;
    figures.rating = activity.rating;
    figures.normalizedPowerW = normalizedPower(timeline);
    figures.routeShape = routeShapeOf(timeline);
    figures.heartRate = histogramOf(timeline);
    figures.peakHeartRateBpm = bestMean(timeline.heartRateBpm, size, peakHeartRateWindowS);
    figures.twentyMinuteHeartRateBpm = bestMean(timeline.heartRateBpm, size, twentyMinutesS);

    if (sport == Sport::Running || (sport == Sport::Cycling && figures.normalizedPowerW && !activity.isMotorAssisted)) {
        measureOutput(figures, activity, timeline);
    }
    if (sport == Sport::Running) {
        figures.heartRateFollowsCadence = heartRateFollowsCadence(timeline);
        figures.avgGroundContactMs = meanOver(timeline.groundContactMs, 0, size);
        if (const auto gait = fitGait(timeline)) {
            figures.gait = gait->figures;
        }
        if (const auto share = variation(timeline.cadencePerMin, 0, size, slowestRunningCadence)) {
            figures.cadenceStabilityPercent = 100 * (1 - *share);
        }
    }
    return figures;
}

} // namespace debrief
