#include "coach/planning/Heat.h"

namespace debrief {
namespace {

double notableSlowing(double factor)
{
    return factor >= 1 + leastEasingShare ? factor : 1;
}

/// Race speeds are for a cool day, but the easy pace is that of the last weeks, in their weather.
double easySlowingOf(const WeatherCost& cost, const TrainingTargets& targets)
{
    return notableSlowing(cost.factor() / (targets.usualEasyMps ? targets.forecast.usualFactor() : 1));
}

} // namespace

std::optional<SessionForecast> forecastFor(const Prescription& prescription, QDate day, const TrainingTargets& targets)
{
    if (!prescription.type || prescription.type->sport == Sport::Swimming) {
        return std::nullopt;
    }
    auto forecast =
        targets.forecast.on(day, prescription.durationMin * secondsPerMinute, prescription.shape == SessionShape::Race);
    if (forecast && prescription.type->sport == Sport::Running && prescription.output) {
        const bool hasFastPart = isHard(prescription.type->kind) || prescription.shape > SessionShape::Strides;
        forecast->slowingShare =
            (hasFastPart ? notableSlowing(forecast->cost.factor()) : easySlowingOf(forecast->cost, targets)) - 1;
    }
    return forecast;
}

TrainingTargets slowedBy(const WeatherCost& cost, TrainingTargets targets)
{
    const double easyFactor = easySlowingOf(cost, targets);
    targets.coveringMps /= easyFactor;
    if (targets.usualEasyMps) {
        *targets.usualEasyMps /= easyFactor;
    }
    const double factor = notableSlowing(cost.factor());
    if (auto& threshold = targets.sports.at(Sport::Running).thresholdOutput) {
        threshold->value /= factor;
    }
    if (auto& race = targets.race) {
        for (double* speedMps :
             {&race->fiveKmMps, &race->tenKmMps, &race->thresholdMps, &race->halfMarathonMps, &race->marathonMps}) {
            *speedMps /= factor;
        }
    }
    for (auto& race : targets.raceTimesS) {
        race.second *= factor;
    }
    return targets;
}

} // namespace debrief
