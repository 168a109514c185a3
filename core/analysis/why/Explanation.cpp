#include "analysis/why/Explanation.h"

#include "analysis/performance/Comparison.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief::why {
namespace {

constexpr double smallestNotableFactorPercent = 0.3;
/// Conditions always differ a little, and that is no news.
constexpr double smallestNotableConditionPercent = 0.8;
constexpr std::size_t fewestToCompare = 2;

double stretchOf(Metric metric, double difference)
{
    return std::abs(difference) < 1e-9 ? 1 : percentOf(metric, difference) / difference;
}

/// A fit can say that a hill made a run faster, where its terms overlap or a sensor was wrong. A coach would not.
bool isPlausible(const Effect& effect, Metric metric)
{
    const bool raises = (effect.size.value > 0) == effect.isAbove;
    if ((effect.cause == Cause(Condition::Hills) || effect.cause == Cause(Condition::Duration)) &&
        metric == Metric::Pace) {
        return raises;
    }
    // A curve through uneven days gives a beat or two an effect that no runner would credit.
    constexpr double leastEffortShare = 0.015;
    if (effect.cause == Cause(Condition::Effort) && effect.value && effect.usual &&
        std::abs(*effect.value / *effect.usual - 1) < leastEffortShare) {
        return false;
    }
    if (effect.cause == Cause(Condition::Effort) && !isInPoints(metric) && metric != Metric::Efficiency &&
        effect.value) {
        return raises != (metric == Metric::Pace);
    }
    return true;
}

void compareWithUsual(Explanation& explanation, double usualScaled, const std::vector<Effect>& effects)
{
    const double difference = toScale(explanation.metric, *explanation.actual) - usualScaled;
    explanation.usual = fromScale(explanation.metric, usualScaled);
    explanation.changePercent = percentOf(explanation.metric, difference);
    explanation.parts = partsOf(effects, explanation.metric, difference);
    double rest = difference;
    for (const Effect& effect : effects) {
        rest -= effect.size.value;
    }
    explanation.unexplainedPercent = rest * stretchOf(explanation.metric, difference);
}

void compareWithoutPredictor(Explanation& explanation, std::span<const Observation> earlier)
{
    const std::span<const Observation> recent = recentOf(earlier, explanation.day);
    explanation.basis = basisOf(earlier);
    if (recent.size() >= fewestToCompare) {
        RunningMean usual;
        for (const Observation& observation : recent) {
            usual.add(toScale(explanation.metric, observation.value));
        }
        explanation.basis.usualCount = static_cast<int>(recent.size());
        compareWithUsual(explanation, *usual.value(), {});
    }
}

/// A race or hard work, against others of their kind. No predictor is fitted, so nothing is left "unexplained".
void compareWithItsKind(Explanation& explanation, const Logbook& logbook, const Outing& outing)
{
    explanation.outcome = outing.is(WorkoutKind::Race) ? Outcome::Race : Outcome::HardEfforts;
    explanation.repeats = outing.repeats;
    explanation.race = explanation.metric == Metric::Pace ? reviewRace(logbook, outing) : std::nullopt;
    std::vector<Observation> similar;
    std::vector<double> values;
    for (const Outing& other : compareWithSimilar(logbook, &outing - logbook.outings.data()).similar) {
        if (const auto value = metricOf(logbook, other, explanation.metric)) {
            similar.push_back({.day = other.day});
            values.push_back(*value);
        }
    }
    explanation.basis = basisOf(similar);
    if (const auto& race = explanation.race) {
        explanation.usual = race->previousBest
                                ? std::optional(race->previousBest->timeS / race->distanceM * metresPerKm)
                                : std::nullopt;
    } else if (values.size() >= fewestToCompare) {
        explanation.basis.usualCount = static_cast<int>(values.size());
        explanation.usual = median(std::move(values));
    }
    if (explanation.usual) {
        const Metric metric = explanation.metric;
        explanation.changePercent =
            percentOf(metric, toScale(metric, *explanation.actual) - toScale(metric, *explanation.usual));
    }
}

Explanation explainedByConditions(Explanation explanation, const Logbook& logbook, const Outing& outing,
                                  int historyDays)
{
    const Metric metric = explanation.metric;
    const DateRange period = daysEnding(outing.day, historyDays + 1);
    std::vector<Observation> earlier = observe(logbook, period, outing.sport, metric, &outing);
    const Observation workout = earlier.back();
    earlier.pop_back();

    const FactorReader reader(logbook, period);
    const auto predictor = fitPredictor(earlier, metric, reader, outing.day, hasGauge(workout, bestGaugeFor(metric)));
    explanation.outOfReach =
        predictor ? predictor->outOfReach(workout, significant::heartRateBpm) : std::vector<Cause>{};
    if (!predictor || !predictor->covers(workout) || !explanation.outOfReach.empty()) {
        explanation.outcome = predictor ? Outcome::NewSetting : Outcome::TooFewWorkouts;
        compareWithoutPredictor(explanation, earlier);
        return explanation;
    }
    for (const Factor factor : allOf<Factor>()) {
        if (const auto value = reader.valueOn(factor, outing.day)) {
            explanation.factors[factor] = *value;
        }
    }
    const Expectation expectation = predictor->expect(workout, explanation.factors);
    const double usualScaled = predictor->usualScaled();
    explanation.outcome = Outcome::Explained;
    explanation.basis = basisOf(*predictor);
    explanation.trials = predictor->trials();
    compareWithUsual(explanation, usualScaled, expectation.effects);
    explanation.spreadPercent = (expectation.total.interval().high - expectation.total.value) *
                                stretchOf(metric, toScale(metric, workout.value) - usualScaled);
    return explanation;
}

} // namespace

bool Part::isNotable() const
{
    const double smallest =
        std::holds_alternative<Factor>(cause) ? smallestNotableFactorPercent : smallestNotableConditionPercent;
    return isPlausible && std::abs(percent) >= smallest && !(interval && interval->contains(0));
}

std::vector<Part> partsOf(const std::vector<Effect>& effects, Metric metric, double difference)
{
    std::vector<Part> parts;
    for (const Effect& effect : effects) {
        const Estimate size = effect.size.times(stretchOf(metric, difference));
        const bool hasInterval = effect.cause != Cause(Condition::Fitness);
        parts.push_back({effect.cause, size.value, hasInterval ? std::optional(size.interval()) : std::nullopt,
                         effect.value, effect.usual, effect.isAbove, isPlausible(effect, metric)});
    }
    std::ranges::stable_sort(parts, {},
                             [](const Part& part) { return std::pair(part.cause.index(), -std::abs(part.percent)); });
    return parts;
}

Basis basisOf(std::span<const Observation> observations)
{
    return observations.empty() ? Basis{}
                                : Basis{.workoutCount = static_cast<int>(observations.size()),
                                        .period = {observations.front().day, observations.back().day}};
}

Basis basisOf(const Predictor& predictor)
{
    Basis basis = basisOf(predictor.observations());
    basis.gauge = predictor.gauge();
    basis.usualCount = static_cast<int>(predictor.usualRows().size());
    basis.farOffCount = static_cast<int>(predictor.regression().farOffRows().size());
    for (const auto& [factor, trial] : predictor.trials()) {
        if (traitsOf(factor).field && factor != Factor::SleepDebt && factor != Factor::HrvWeek) {
            basis.withWellnessCount = std::max(basis.withWellnessCount, trial.workoutCount);
        }
    }
    return basis;
}

Explanation explain(const Logbook& logbook, const Outing& outing, Metric metric, int historyDays)
{
    Explanation explanation{.id = outing.mainId,
                            .day = outing.day,
                            .sport = outing.sport,
                            .metric = metric,
                            .wasIll = outing.wasIll,
                            .actual = metricOf(logbook, outing, metric)};
    if (!explanation.actual) {
        return explanation;
    }
    if (!isSteady(outing)) {
        compareWithItsKind(explanation, logbook, outing);
        return explanation;
    }
    Explanation modelled = explainedByConditions(explanation, logbook, outing, historyDays);
    // A real tempo lies far from everyday running, and the hills of its recording are not its own. So only a cause
    // from outside the workout is worth that comparison.
    const auto isFromOutside = [](const Part& part) {
        return part.isNotable() && (std::holds_alternative<Factor>(part.cause) ||
                                    part.cause == Cause(Condition::Heat) || part.cause == Cause(Condition::Wind));
    };
    const bool isLikeEveryday = modelled.spreadPercent && std::abs(*modelled.changePercent) <= *modelled.spreadPercent;
    if (outing.wasHard() && !isLikeEveryday && logbook.find(outing.mainId)->parts.size() > 1 &&
        std::ranges::none_of(modelled.parts, isFromOutside)) {
        compareWithItsKind(explanation, logbook, outing);
        // One that is nearer to everyday running than to the other tempos was hardly one of them.
        const bool isUnlikeItsKind = modelled.changePercent && explanation.changePercent &&
                                     std::abs(*explanation.changePercent) > std::abs(*modelled.changePercent);
        return isUnlikeItsKind ? modelled : explanation;
    }
    return modelled;
}

} // namespace debrief::why
