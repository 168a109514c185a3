#include "analysis/form/FormAnalysis.h"

#include "analysis/form/Causes.h"
#include "analysis/form/Metrics.h"
#include "analysis/form/Notable.h"

#include <algorithm>

namespace debrief {
namespace {

/// Whether two departures of one sign and cause are one episode.
bool isOneEpisode(const RunningBlocks& blocks, BlockRange between, FormCause cause)
{
    // Tiredness does not leave for a minute and return: a descent or a stop only hides it.
    constexpr std::size_t longestHidden = 3 * blocksPerMinute;
    // Hills and repeats do, so only a gate or a kerb may lie between.
    constexpr std::size_t longestHalt = 45 / formBlockS;
    constexpr std::size_t mostRunningAtHalt = 15 / formBlockS;
    if (!isNatural(cause)) {
        return between.size() <= longestHidden;
    }
    return between.size() <= longestHalt && valuesIn(blocks.speedMps, between).size() <= mostRunningAtHalt;
}

std::vector<std::pair<Departure, FormCause>> explainedDepartures(const FittedForm& form, const CauseFinder& finder,
                                                                 FormMetric metric, FormScatter scatter)
{
    std::vector<std::pair<Departure, FormCause>> joined;
    for (const Departure& next : findDepartures(form.responses[metric]->departure, form.blocks.size, scatter)) {
        if (finder.isSpike(metric, next, scatter) || !finder.isFeltByBody(metric, next.range)) {
            continue;
        }
        const FormCause cause = finder.causeOf(metric, next);
        if (!joined.empty() && joined.back().second == cause && joined.back().first.sign == next.sign &&
            isOneEpisode(form.blocks, {joined.back().first.range.end, next.range.begin}, cause)) {
            joined.back().first.range.end = next.range.end;
        } else {
            joined.emplace_back(next, cause);
        }
    }
    return joined;
}

FormTrace traceOf(const FittedForm& form, FormMetric metric, FormScatter scatter)
{
    constexpr double bandDeviations = 1.5;
    FormTrace trace{.value = form.blocks.metrics[metric]};
    for (const std::size_t i : form.blocks.running) {
        if (const auto residual = form.responses[metric]->residual.at(i)) {
            const double expected = *trace.value.at(i) / std::exp(*residual);
            const double doubt = doubtOf(metric, *form.conditions.faster.at(i), *form.conditions.grade.at(i));
            const double width = std::exp(std::hypot(bandDeviations * scatter.expected, doubt / 2));
            trace.low.set(i, expected / width);
            trace.high.set(i, expected * width);
        }
    }
    return trace;
}

} // namespace

FadeVerdict FormAnalysis::verdict() const
{
    return slowing && slowing->isFade ? FadeVerdict::Faded : fadeVerdictOf(figures);
}

std::vector<FormMetric> FormAnalysis::measuredMetrics() const
{
    std::vector<FormMetric> metrics;
    std::ranges::copy_if(allOf<FormMetric>(), std::back_inserter(metrics),
                         [this](FormMetric metric) { return figures.levels[metric].has_value(); });
    return metrics;
}

std::vector<FormMetric> FormAnalysis::defaultMetrics() const
{
    std::vector<FormMetric> metrics = measuredMetrics();
    if (std::ranges::any_of(metrics, isDynamics)) {
        std::erase_if(metrics, std::not_fn(isDynamics));
    }
    return metrics;
}

FormResult analyseForm(const Timeline& timeline, const Workout& workout)
{
    if (workout.recording.summary.sport != Sport::Running) {
        return tl::unexpected(FormGap::NotARun);
    }
    if (timeline.cadencePerMin.empty() && timeline.groundContactMs.empty() && timeline.verticalOscillationMm.empty()) {
        return tl::unexpected(FormGap::NoFormData);
    }
    const std::optional<FittedForm> form = fitForm(timeline);
    if (!form) {
        return tl::unexpected(timeline.speedMps.empty() ? FormGap::NoPace : FormGap::TooShort);
    }

    FormAnalysis analysis{.figures = form->figures,
                          .runningS = static_cast<double>(form->blocks.running.size() * formBlockS),
                          .blockCount = form->blocks.size};
    const bool trustsHeartRate = !workout.edits.hasBadHeartRate && !workout.recording.figures.heartRateFollowsCadence;
    const CauseFinder finder(timeline, *form, trustsHeartRate);
    for (const FormMetric metric : analysis.measuredMetrics()) {
        const FormScatter scatter = scatterOf(*form->responses[metric], form->blocks, metric);
        analysis.traces[metric] = traceOf(*form, metric, scatter);
        for (const auto& [departure, cause] : explainedDepartures(*form, finder, metric, scatter)) {
            analysis.episodes.push_back(finder.describe(metric, departure, cause, scatter));
        }
    }
    analysis.slowing = lateSlowingOf(timeline, *form, trustsHeartRate ? timeline.heartRateBpm : Channel());
    analysis.episodes = notableEpisodes(std::move(analysis.episodes), *form, analysis.slowing.has_value());
    std::ranges::sort(analysis.episodes, {}, [](const FormEpisode& episode) {
        return std::tuple(!isDynamics(episode.metric), episode.peakS, episode.metric);
    });
    for (int id = 0; FormEpisode & episode : analysis.episodes) {
        episode.id = ++id;
    }
    return analysis;
}

} // namespace debrief
