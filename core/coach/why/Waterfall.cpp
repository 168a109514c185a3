#include "coach/why/Waterfall.h"

#include "coach/why/Terms.h"

namespace debrief::why {
namespace {

QString rangeText(const QString& low, const QString& high)
{
    return QCoreApplication::translate("Why", "%1 to %2").arg(low, high);
}

std::vector<Step> stepsOf(double usual, const std::vector<Part>& parts, Metric metric, const Terms& terms,
                          StepDetail detail)
{
    const auto isMinor = [](const Part& part) { return !part.isNotable(); };
    const bool isFolded = detail == StepDetail::Named && std::ranges::count_if(parts, isMinor) > 1;
    double foldedPercent = 0;
    double reached = 0;
    std::vector<Step> steps{
        {.name = QCoreApplication::translate("Why", "Recent average"), .figure = terms.figure(usual)}};
    for (const Part& part : parts) {
        if (isFolded && isMinor(part)) {
            foldedPercent += part.percent;
            continue;
        }
        const double from = std::exchange(reached, reached + part.percent);
        if (std::holds_alternative<Condition>(part.cause) && std::round(10 * part.percent) == 0) {
            continue;
        }
        const StepRole named = (part.percent > 0) == isWorseHigher(metric) ? StepRole::Worse : StepRole::Better;
        Step step{.role = part.isNotable() ? named : StepRole::Minor,
                  .name = Terms::nameOf(part.cause),
                  .detail = terms.contrast(part),
                  .figure = terms.signedSize(part.percent),
                  .from = from,
                  .to = from + part.percent};
        if (part.interval) {
            step.interval = {from + part.interval->low, from + part.interval->high};
            step.intervalText = rangeText(terms.signedSize(part.interval->low), terms.signedSize(part.interval->high));
        }
        steps.push_back(std::move(step));
    }
    if (isFolded) {
        steps.push_back({.role = StepRole::Minor,
                         .name = QCoreApplication::translate("Why", "Small effects"),
                         .figure = terms.signedSize(foldedPercent),
                         .from = reached,
                         .to = reached + foldedPercent});
    }
    return steps;
}

} // namespace

std::vector<Step> waterfallOf(const Explanation& explanation, Units units, StepDetail detail)
{
    if (explanation.outcome != Outcome::Explained) {
        return {};
    }
    const Terms terms(explanation.metric, explanation.sport, units);
    std::vector<Step> steps = stepsOf(*explanation.usual, explanation.parts, explanation.metric, terms, detail);
    const double expected = *explanation.changePercent - *explanation.unexplainedPercent;
    const double spread = *explanation.spreadPercent;
    steps.push_back({.role = explanation.isRestUnusual() ? StepRole::Unusual : StepRole::Minor,
                     .name = QCoreApplication::translate("Why", "Unexplained"),
                     .detail = QCoreApplication::translate("Why", "normally within %1").arg(terms.size(spread)),
                     .figure = terms.signedSize(*explanation.unexplainedPercent),
                     .from = expected,
                     .to = *explanation.changePercent,
                     .interval = ValueRange{expected - spread, expected + spread}});
    steps.push_back({.name = QCoreApplication::translate("Why", "This workout"),
                     .figure = terms.figure(*explanation.actual),
                     .intervalText = terms.signedSize(*explanation.changePercent),
                     .to = *explanation.changePercent});
    return steps;
}

std::vector<Step> waterfallOf(const Prediction& prediction, Units units, StepDetail detail)
{
    if (prediction.outcome != Outcome::Explained) {
        return {};
    }
    const Terms terms(Metric::Pace, Sport::Running, units);
    const auto percent = [&](double pace) { return 100 * (pace / prediction.usualPaceSPerKm - 1); };
    const auto [fastest, slowest] = prediction.paceRange;
    std::vector<Step> steps = stepsOf(prediction.usualPaceSPerKm, prediction.parts, Metric::Pace, terms, detail);
    steps.push_back({.name = QCoreApplication::translate("Why", "Expected"),
                     .figure = terms.figure(*prediction.paceSPerKm),
                     .intervalText = rangeText(terms.display().outputNumber(1000 / fastest, Sport::Running),
                                               terms.display().outputNumber(1000 / slowest, Sport::Running)),
                     .to = percent(*prediction.paceSPerKm),
                     .interval = ValueRange{percent(fastest), percent(slowest)}});
    return steps;
}

} // namespace debrief::why
