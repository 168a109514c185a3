#include "analysis/form/Fade.h"

#include "analysis/Statistics.h"
#include "analysis/form/Metrics.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr double errorsToBeClear = 2.5;

FormSensor sensorOf(const Timeline& timeline)
{
    if (!timeline.contactBalancePercent.empty()) {
        return FormSensor::Torso;
    }
    if (!timeline.verticalRatioPercent.empty()) {
        return FormSensor::Wrist;
    }
    const bool hasDynamics = !timeline.groundContactMs.empty() || !timeline.verticalOscillationMm.empty();
    return hasDynamics ? FormSensor::Basic : FormSensor::Steps;
}

/// The variance of the median of blocks, of which only about one in two minutes is news.
double varianceOfLevel(const std::vector<double>& blocks)
{
    constexpr double blocksPerNews = 2 * blocksPerMinute;
    return std::pow(robustScatter(blocks), 2) * blocksPerNews / static_cast<double>(blocks.size());
}

std::optional<LateChange> lateChangeOf(const FittedForm& form, const FormResponse& response, FormMetric metric)
{
    constexpr std::size_t fewestBlocks = 5 * blocksPerMinute;

    const BlockRange earlyPart = form.blocks.early();
    const BlockRange latePart = form.blocks.late();
    const std::vector<double> early = valuesIn(response.residual, earlyPart);
    const std::vector<double> late = valuesIn(response.residual, latePart);
    if (form.blocks.running.size() < shortestFadeMinutes * blocksPerMinute ||
        std::min(early.size(), late.size()) < fewestBlocks) {
        return std::nullopt;
    }
    const auto shift = [&](const Channel& channel) {
        return *meanOver(channel, latePart.begin, latePart.end) - *meanOver(channel, earlyPart.begin, earlyPart.end);
    };
    const double doubt = doubtOf(metric, shift(form.conditions.faster), shift(form.conditions.grade));
    return LateChange{100 * std::expm1(*median(late)),
                      100 * std::sqrt(varianceOfLevel(early) + varianceOfLevel(late) + doubt * doubt)};
}

} // namespace

std::optional<FittedForm> fitForm(const Timeline& timeline)
{
    FittedForm form{.blocks = makeRunningBlocks(timeline)};
    if (form.blocks.running.size() < fewestFormBlocks) {
        return std::nullopt;
    }
    form.conditions = conditionsOf(form.blocks);
    form.figures = {.sensor = sensorOf(timeline), .speedMps = form.conditions.usualSpeedMps};
    bool hasAny = false;
    for (const FormMetric metric : allOf<FormMetric>()) {
        if (const auto& response = form.responses[metric] = fitResponse(form.blocks, form.conditions, metric)) {
            form.figures.levels[metric] = {response->usual, lateChangeOf(form, *response, metric)};
            hasAny = true;
        }
    }
    return hasAny ? std::optional(std::move(form)) : std::nullopt;
}

bool isClearFade(FormMetric metric, LateChange change)
{
    const FormTraits traits = traitsOf(metric);
    return traits.leastFade && traits.tiredSign * change.percent >=
                                   std::max(100 * *traits.leastFade, errorsToBeClear * change.errorPercent);
}

bool couldShowFade(FormMetric metric, LateChange change)
{
    const auto leastFade = traitsOf(metric).leastFade;
    return leastFade && 2 * change.errorPercent <= 100 * *leastFade;
}

std::optional<FormFade> clearFadeOf(const FormFigures& figures)
{
    for (const FormMetric metric : allOf<FormMetric>()) {
        const auto& level = figures.levels[metric];
        if (level && level->lateChange && isClearFade(metric, *level->lateChange)) {
            return FormFade{metric, level->lateChange->percent};
        }
    }
    return std::nullopt;
}

FadeVerdict fadeVerdictOf(const FormFigures& figures)
{
    if (clearFadeOf(figures)) {
        return FadeVerdict::Faded;
    }
    // "Held" is a claim too: some metric must be precise enough to have shown a fade, and none may hint at one.
    bool isPrecise = false;
    for (const FormMetric metric : allOf<FormMetric>()) {
        const FormTraits traits = traitsOf(metric);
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
