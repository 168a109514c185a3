#include "analysis/why/Design.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief::why {
namespace {

/// A sensor is worth the workouts that lack it, while they are no more than this share.
constexpr double mostLostToASensor = 0.75;

Column columnOf(const Term& term, const std::vector<Observation>& observations)
{
    std::vector<std::optional<double>> values(observations.size());
    std::ranges::transform(observations, values.begin(), term.read);
    const std::vector<double> known = knownOf(values);
    Column column(values.size(), mean(known).value_or(0));
    for (std::size_t row = 0; row < values.size() && std::ssize(known) >= fewestForPredictor; ++row) {
        column[row] = values[row].value_or(column[row]);
    }
    return column;
}

Design layOut(std::vector<Observation> observations, Metric metric, EffortGauge gauge)
{
    Design design{.metric = metric, .gauge = gauge, .observations = std::move(observations)};
    for (const Observation& observation : design.observations) {
        design.response.days.push_back(dayNumber(observation.day));
        design.response.values.push_back(toScale(metric, observation.value));
        design.response.groups.push_back(scatterGroupOf(observation));
    }
    design.terms = termsFor(design.observations, gauge);
    for (const Term& term : design.terms) {
        design.columns.push_back(columnOf(term, design.observations));
    }
    return design;
}

void dropRareSettings(std::vector<Observation>& observations)
{
    std::map<int, int> counts;
    for (const Observation& observation : observations) {
        ++counts[settingOf(observation)];
    }
    std::erase_if(observations, [&](const Observation& one) { return counts[settingOf(one)] < fewestOfASetting; });
}

} // namespace

std::optional<Design> designFor(std::vector<Observation> observations, Metric metric, bool mayUseSensor)
{
    EffortGauge gauge = bestGaugeFor(metric);
    const auto lacksGauge = [&](const Observation& observation) { return !hasGauge(observation, gauge); };
    const auto lacking = std::ranges::count_if(observations, lacksGauge);
    if (!mayUseSensor || std::ssize(observations) - lacking < fewestForPredictor ||
        static_cast<double>(lacking) > mostLostToASensor * static_cast<double>(observations.size())) {
        gauge = EffortGauge::Kind;
    }
    std::erase_if(observations, lacksGauge);
    dropRareSettings(observations);
    if (std::ssize(observations) < fewestForPredictor) {
        return std::nullopt;
    }
    return layOut(std::move(observations), metric, gauge);
}

std::vector<Design> mirrorsOf(const Design& design)
{
    std::vector<Design> mirrors;
    for (const Metric metric : {Metric::Pace, Metric::HeartRate}) {
        if (isInPoints(design.metric) || bestGaugeFor(metric) == design.gauge) {
            continue;
        }
        std::vector<Observation> observations = design.observations;
        for (Observation& observation : observations) {
            observation.value = metric == Metric::Pace ? 1 / *observation.output : *observation.heartRateBpm;
        }
        mirrors.push_back(layOut(std::move(observations), metric, bestGaugeFor(metric)));
    }
    return mirrors;
}

double dayNumber(QDate day)
{
    return static_cast<double>(day.toJulianDay());
}

} // namespace debrief::why
