#include "analysis/gait/GaitAnalysis.h"

#include "analysis/gait/Causes.h"
#include "analysis/gait/Metrics.h"
#include "analysis/gait/Notable.h"

#include <algorithm>

namespace debrief {
namespace {

/// Whether two departures of one sign and cause are one episode.
bool isOneEpisode(const RunningBlocks& blocks, BlockRange between, GaitCause cause)
{
    // Tiredness does not leave for a minute and return: a descent or a stop only hides it.
    constexpr std::size_t longestHidden = 3 * blocksPerMinute;
    // Hills and repeats do, so only a gate or a kerb may lie between.
    constexpr std::size_t longestHalt = 45 / gaitBlockS;
    constexpr std::size_t mostRunningAtHalt = 15 / gaitBlockS;
    if (!isNatural(cause)) {
        return between.size() <= longestHidden;
    }
    return between.size() <= longestHalt && valuesIn(blocks.speedMps, between).size() <= mostRunningAtHalt;
}

std::vector<std::pair<Departure, GaitCause>> explainedDepartures(const FittedGait& gait, const CauseFinder& finder,
                                                                 GaitMetric metric, GaitScatter scatter)
{
    std::vector<std::pair<Departure, GaitCause>> joined;
    for (const Departure& next : findDepartures(gait.responses[metric]->departure, gait.blocks.size, scatter)) {
        if (finder.isSpike(metric, next, scatter) || !finder.isFeltByBody(metric, next.range)) {
            continue;
        }
        const GaitCause cause = finder.causeOf(metric, next);
        if (!joined.empty() && joined.back().second == cause && joined.back().first.sign == next.sign &&
            isOneEpisode(gait.blocks, {joined.back().first.range.end, next.range.begin}, cause)) {
            joined.back().first.range.end = next.range.end;
        } else {
            joined.emplace_back(next, cause);
        }
    }
    return joined;
}

GaitTrace traceOf(const FittedGait& gait, GaitMetric metric, GaitScatter scatter)
{
    constexpr double bandDeviations = 1.5;
    GaitTrace trace{.value = gait.blocks.metrics[metric]};
    for (const std::size_t i : gait.blocks.running) {
        if (const auto residual = gait.responses[metric]->residual.at(i)) {
            const double expected = *trace.value.at(i) / std::exp(*residual);
            const double doubt = doubtOf(metric, *gait.conditions.faster.at(i), *gait.conditions.grade.at(i));
            const double width = std::exp(std::hypot(bandDeviations * scatter.expected, doubt / 2));
            trace.low.set(i, expected / width);
            trace.high.set(i, expected * width);
        }
    }
    return trace;
}

} // namespace

FadeVerdict GaitAnalysis::verdict() const
{
    return slowing && slowing->isFade ? FadeVerdict::Faded : fadeVerdictOf(figures);
}

std::vector<GaitMetric> GaitAnalysis::measuredMetrics() const
{
    std::vector<GaitMetric> metrics;
    std::ranges::copy_if(allOf<GaitMetric>(), std::back_inserter(metrics),
                         [this](GaitMetric metric) { return figures.levels[metric].has_value(); });
    return metrics;
}

std::vector<GaitMetric> GaitAnalysis::defaultMetrics() const
{
    std::vector<GaitMetric> metrics = measuredMetrics();
    if (std::ranges::any_of(metrics, isDynamics)) {
        std::erase_if(metrics, std::not_fn(isDynamics));
    }
    return metrics;
}

GaitResult analyseGait(const Timeline& timeline, const Workout& workout)
{
    if (workout.recording.summary.sport != Sport::Running) {
        return tl::unexpected(GaitGap::NotARun);
    }
    if (timeline.cadencePerMin.empty() && timeline.groundContactMs.empty() && timeline.verticalOscillationMm.empty()) {
        return tl::unexpected(GaitGap::NoGaitData);
    }
    const std::optional<FittedGait> gait = fitGait(timeline);
    if (!gait) {
        return tl::unexpected(timeline.speedMps.empty() ? GaitGap::NoPace : GaitGap::TooShort);
    }

    GaitAnalysis analysis{.figures = gait->figures,
                          .runningS = static_cast<double>(gait->blocks.running.size() * gaitBlockS),
                          .blockCount = gait->blocks.size};
    const bool trustsHeartRate = !workout.edits.hasBadHeartRate && !workout.recording.figures.heartRateFollowsCadence;
    const CauseFinder finder(timeline, *gait, trustsHeartRate);
    for (const GaitMetric metric : analysis.measuredMetrics()) {
        const GaitScatter scatter = scatterOf(*gait->responses[metric], gait->blocks, metric);
        analysis.traces[metric] = traceOf(*gait, metric, scatter);
        for (const auto& [departure, cause] : explainedDepartures(*gait, finder, metric, scatter)) {
            analysis.episodes.push_back(finder.describe(metric, departure, cause, scatter));
        }
    }
    analysis.slowing = lateSlowingOf(timeline, *gait, trustsHeartRate ? timeline.heartRateBpm : Channel());
    analysis.episodes = notableEpisodes(std::move(analysis.episodes), *gait, analysis.slowing.has_value());
    std::ranges::sort(analysis.episodes, {}, [](const GaitEpisode& episode) {
        return std::tuple(!isDynamics(episode.metric), episode.peakS, episode.metric);
    });
    for (int id = 0; GaitEpisode & episode : analysis.episodes) {
        episode.id = ++id;
    }
    return analysis;
}

} // namespace debrief
