#include "analysis/why/Conditions.h"

#include "analysis/statistics/Statistics.h"
#include "analysis/weather/WeatherCost.h"

#include <set>

namespace debrief::why {
namespace {

/// Warmth costs nothing below this.
constexpr double comfortableC = 15;
constexpr std::size_t fewestForACurve = 40;
constexpr std::size_t fewestForSlopeCost = 10;

template <typename Test>
Term indicator(Condition condition, Test test)
{
    return {condition, [test](const Observation& observation) { return test(observation) ? 1.0 : 0.0; }};
}

double logEffort(const Observation& observation, EffortGauge gauge)
{
    return std::log(*measureOf(Condition::Effort, gauge, observation));
}

/// The same climb costs more in one steep hill than in many gentle ones, and only samples tell which it was. A run
/// without them gets what its climb has cost on the athlete's other runs, which grows about with the square.
std::optional<Term> slopeCostTerm(std::span<const Observation> observations)
{
    RunningMean costPerSquare;
    std::size_t count = 0;
    for (const Observation& one : observations) {
        if (one.slopeCostPercent && one.climbMPerKm > 0) {
            const double square = *one.climbMPerKm * *one.climbMPerKm;
            costPerSquare.add(*one.slopeCostPercent / square, square);
            ++count;
        }
    }
    if (count < fewestForSlopeCost) {
        return std::nullopt;
    }
    return Term{Condition::Hills, [cost = *costPerSquare.value()](const Observation& one) {
                    return one.slopeCostPercent || !one.climbMPerKm
                               ? one.slopeCostPercent
                               : std::optional(cost * *one.climbMPerKm * *one.climbMPerKm);
                }};
}

std::optional<double> warmthOf(const Observation& one)
{
    return one.temperatureC ? std::optional(std::max(*one.temperatureC - comfortableC, 0.0)) : std::nullopt;
}

std::optional<double> feltHeatOf(const Observation& one)
{
    return one.temperatureC ? std::optional(heatExcessC(one.weather.value_or(Weather{*one.temperatureC})))
                            : std::nullopt;
}

std::optional<double> windCostOf(const Observation& one)
{
    return one.weather ? std::optional(windCostPercent(*one.weather)) : std::nullopt;
}

} // namespace

EffortGauge bestGaugeFor(Metric metric)
{
    if (metric == Metric::Pace || metric == Metric::Power) {
        return EffortGauge::HeartRate;
    }
    return metric == Metric::Efficiency ? EffortGauge::Kind : EffortGauge::Output;
}

bool hasGauge(const Observation& observation, EffortGauge gauge)
{
    return gauge == EffortGauge::Kind || measureOf(Condition::Effort, gauge, observation);
}

int settingOf(const Observation& observation)
{
    return static_cast<int>(observation.surface);
}

int scatterGroupOf(const Observation& observation)
{
    return 2 * settingOf(observation) + (observation.durationS < twentyMinutesS ? 1 : 0);
}

std::optional<double> measureOf(Condition condition, EffortGauge gauge, const Observation& observation)
{
    switch (condition) {
    case Condition::Effort:
        if (gauge == EffortGauge::Kind) {
            return std::nullopt;
        }
        return gauge == EffortGauge::HeartRate ? observation.heartRateBpm : observation.output;
    case Condition::Hills:
        return observation.climbMPerKm;
    case Condition::Heat:
        return observation.temperatureC;
    case Condition::Wind:
        return observation.weather ? observation.weather->windMps : std::nullopt;
    case Condition::Duration:
        return observation.durationS;
    default:
        return std::nullopt;
    }
}

bool haveWeather(std::span<const Observation> observations)
{
    return 2 * std::ranges::count_if(observations, [](const Observation& one) { return one.weather.has_value(); }) >
           std::ssize(observations);
}

std::vector<Term> termsFor(std::span<const Observation> observations, EffortGauge gauge)
{
    std::vector<Term> terms;
    // A kind is told from the pace, so it would swallow part of what is to be explained. It is the last resort.
    if (gauge == EffortGauge::Kind) {
        terms.push_back(indicator(Condition::Effort, [](const Observation& one) { return isHard(one.kind); }));
        terms.push_back(
            indicator(Condition::Effort, [](const Observation& one) { return one.kind != WorkoutKind::Recovery; }));
    } else {
        terms.push_back({Condition::Effort, [gauge](const Observation& one) { return logEffort(one, gauge); }});
    }
    std::set<Surface> surfaces;
    for (const Observation& observation : observations) {
        surfaces.insert(observation.surface);
    }
    for (const Surface surface : surfaces) {
        if (surface != *surfaces.begin()) {
            terms.push_back(
                indicator(Condition::Surface, [surface](const Observation& one) { return one.surface == surface; }));
        }
    }
    if (auto term = slopeCostTerm(observations)) {
        terms.push_back(std::move(*term));
    }
    terms.push_back({Condition::Hills, [](const Observation& one) { return one.climbMPerKm; }});
    terms.push_back({Condition::Duration, [](const Observation& one) { return std::log(one.durationS); }});
    if (haveWeather(observations)) {
        terms.push_back({Condition::Heat, feltHeatOf});
        terms.push_back({Condition::Wind, windCostOf});
    } else {
        terms.push_back({Condition::Heat, warmthOf});
    }
    if (gauge != EffortGauge::Kind && observations.size() >= fewestForACurve) {
        RunningMean middle;
        for (const Observation& observation : observations) {
            middle.add(logEffort(observation, gauge));
        }
        terms.push_back({Condition::Effort, [gauge, centre = *middle.value()](const Observation& one) {
                             return std::pow(logEffort(one, gauge) - centre, 2);
                         }});
    }
    return terms;
}

} // namespace debrief::why
