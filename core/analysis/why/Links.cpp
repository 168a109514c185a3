#include "analysis/why/Links.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief::why {
namespace {

void addRawFigures(Link& link, std::span<const Observation> observations, const FactorReader& reader)
{
    std::vector<double> factors;
    std::vector<double> metrics;
    for (const Observation& observation : observations) {
        if (const auto value = reader.valueOn(link.factor, observation.day)) {
            link.points.push_back({*value, observation.value});
            factors.push_back(*value);
            metrics.push_back(observation.value);
        }
    }
    std::ranges::sort(link.points, {}, &LinkPoint::factor);
    link.correlation = std::ssize(factors) >= fewestForCorrelation ? correlate(factors, metrics) : std::nullopt;
}

void addJudgement(Link& link, const Predictor& predictor, const FactorReader& reader)
{
    link.trial = predictor.trials().at(link.factor);
    RunningMean centre;
    for (std::size_t row = 0; row < predictor.observations().size(); ++row) {
        const auto value = reader.valueOn(link.factor, predictor.observations()[row].day);
        if (value && !predictor.regression().isFarOff(row)) {
            link.adjusted.push_back({*value, predictor.regression().residuals()[row]});
            centre.add(value);
        }
    }
    link.factorMean = centre.value();
    // The residuals lack the part of a factor that holds, and that part is what the picture is to show.
    for (LinkPoint& point : link.adjusted) {
        point.metric += link.effectAt(point.factor);
    }
    std::ranges::sort(link.adjusted, {}, &LinkPoint::factor);
}

} // namespace

double Link::effectAt(double value) const
{
    return trial.evidence == Evidence::Holds ? trial.slope->value * (value - factorMean.value_or(value)) : 0;
}

Strength strengthOf(double r)
{
    for (const auto& [limit, below] :
         {std::pair(0.2, Strength::Negligible), {0.4, Strength::Weak}, {0.7, Strength::Moderate}}) {
        if (std::abs(r) < limit) {
            return below;
        }
    }
    return Strength::Strong;
}

Links findLinks(const Logbook& logbook, Sport sport, Metric metric, DateRange period)
{
    const DateRange year = daysEnding(period.last, longestHistoryDays + 1);
    const FactorReader reader(logbook, {std::min(year.first, period.first), period.last});
    const std::vector<Observation> ofPeriod = observe(logbook, period, sport, metric);
    const std::vector<Observation> ofYear = observe(logbook, year, sport, metric);
    const auto predictor = fitPredictor(ofYear, metric, reader, period.last);

    Links found{
        .sport = sport, .metric = metric, .period = period, .basis = predictor ? basisOf(*predictor) : basisOf(ofYear)};
    for (const Factor factor : allOf<Factor>()) {
        Link& link = found.links.emplace_back(Link{.factor = factor, .source = reader.sourceOf(factor)});
        addRawFigures(link, ofPeriod, reader);
        link.trial.workoutCount = static_cast<int>(link.points.size());
        if (predictor) {
            addJudgement(link, *predictor, reader);
        }
    }
    std::ranges::stable_sort(found.links, {}, [metric](const Link& link) {
        const auto& slope = link.trial.slope;
        const bool harmsHigher = traitsOf(link.factor).harmsWhenHigh == isWorseHigher(metric);
        return std::pair(link.trial.evidence, slope ? (harmsHigher ? -1 : 1) * slope->value / slope->error : 0);
    });
    return found;
}

std::vector<Link> topCorrelations(const Links& links)
{
    constexpr std::size_t most = 5;
    std::vector<Link> top = links.links;
    std::erase_if(top, [](const Link& link) {
        return !link.isSignificant() && (!link.correlation || link.trial.evidence != Evidence::Holds);
    });
    // The cut must not lose one that holds.
    std::ranges::stable_sort(top, {}, [](const Link& link) {
        return std::pair(link.trial.evidence != Evidence::Holds, -std::abs(link.correlation->r));
    });
    top.resize(std::min(top.size(), most));
    std::ranges::stable_sort(top, {}, [](const Link& link) { return -std::abs(link.correlation->r); });
    return top;
}

} // namespace debrief::why
