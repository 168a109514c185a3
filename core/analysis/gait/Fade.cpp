#include "analysis/gait/Fade.h"

#include "analysis/gait/Metrics.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr double errorsToBeClear = 2.5;

GaitSensor sensorOf(const Timeline& timeline)
{
    if (!timeline.contactBalancePercent.empty()) {
        return GaitSensor::Torso;
    }
    if (!timeline.verticalRatioPercent.empty()) {
        return GaitSensor::Wrist;
    }
    const bool hasDynamics = !timeline.groundContactMs.empty() || !timeline.verticalOscillationMm.empty();
    return hasDynamics ? GaitSensor::Basic : GaitSensor::Steps;
}

/// The variance of the median of blocks, of which only about one in two minutes is news.
double varianceOfLevel(const std::vector<double>& blocks)
{
    constexpr double blocksPerNews = 2 * blocksPerMinute;
    return std::pow(robustScatter(blocks), 2) * blocksPerNews / static_cast<double>(blocks.size());
}

std::optional<LateChange> lateChangeOf(const FittedGait& gait, const GaitResponse& response, GaitMetric metric)
{
    constexpr std::size_t fewestBlocks = 5 * blocksPerMinute;

    const BlockRange earlyPart = gait.blocks.early();
    const BlockRange latePart = gait.blocks.late();
    const std::vector<double> early = valuesIn(response.residual, earlyPart);
    const std::vector<double> late = valuesIn(response.residual, latePart);
    if (gait.blocks.running.size() < shortestFadeMinutes * blocksPerMinute ||
        std::min(early.size(), late.size()) < fewestBlocks) {
        return std::nullopt;
    }
    const auto shift = [&](const Channel& channel) {
        return *meanOver(channel, latePart.begin, latePart.end) - *meanOver(channel, earlyPart.begin, earlyPart.end);
    };
    const double doubt = doubtOf(metric, shift(gait.conditions.faster), shift(gait.conditions.grade));
    return LateChange{100 * std::expm1(*median(late)),
                      100 * std::sqrt(varianceOfLevel(early) + varianceOfLevel(late) + doubt * doubt)};
}

} // namespace

std::optional<FittedGait> fitGait(const Timeline& timeline)
{
    FittedGait gait{.blocks = makeRunningBlocks(timeline)};
    if (gait.blocks.running.size() < fewestGaitBlocks) {
        return std::nullopt;
    }
    gait.conditions = conditionsOf(gait.blocks);
    gait.figures = {.sensor = sensorOf(timeline), .speedMps = gait.conditions.usualSpeedMps};
    bool hasAny = false;
    for (const GaitMetric metric : allOf<GaitMetric>()) {
        if (const auto& response = gait.responses[metric] = fitResponse(gait.blocks, gait.conditions, metric)) {
            gait.figures.levels[metric] = {response->usual, lateChangeOf(gait, *response, metric)};
            hasAny = true;
        }
    }
    return hasAny ? std::optional(std::move(gait)) : std::nullopt;
}

bool isClearFade(GaitMetric metric, LateChange change)
{
    const GaitTraits traits = traitsOf(metric);
    return traits.leastFade && traits.tiredSign * change.percent >=
                                   std::max(100 * *traits.leastFade, errorsToBeClear * change.errorPercent);
}

bool couldShowFade(GaitMetric metric, LateChange change)
{
    const auto leastFade = traitsOf(metric).leastFade;
    return leastFade && 2 * change.errorPercent <= 100 * *leastFade;
}

std::optional<GaitFade> clearFadeOf(const GaitFigures& figures)
{
    for (const GaitMetric metric : allOf<GaitMetric>()) {
        const auto& level = figures.levels[metric];
        if (level && level->lateChange && isClearFade(metric, *level->lateChange)) {
            return GaitFade{metric, level->lateChange->percent};
        }
    }
    return std::nullopt;
}

FadeVerdict fadeVerdictOf(const GaitFigures& figures)
{
    if (clearFadeOf(figures)) {
        return FadeVerdict::Faded;
    }
    // "Held" is a claim too: some metric must be precise enough to have shown a fade, and none may hint at one.
    bool isPrecise = false;
    for (const GaitMetric metric : allOf<GaitMetric>()) {
        const GaitTraits traits = traitsOf(metric);
        const auto& level = figures.levels[metric];
        if (level && level->lateChange && traits.leastFade) {
            if (traits.tiredSign * level->lateChange->percent >= 100 * *traits.leastFade) {
                return FadeVerdict::Unknown;
            }
            isPrecise = isPrecise || couldShowFade(metric, *level->lateChange);
        }
    }
    return isPrecise ? FadeVerdict::Held : FadeVerdict::Unknown;
}

} // namespace debrief
