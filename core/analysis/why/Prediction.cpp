#include "analysis/why/Prediction.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief::why {
namespace {

/// The middle of the recent easy runs, on the surface that most of them were on.
Observation everydayRun(const Predictor& predictor)
{
    std::vector<Observation> runs;
    std::map<Surface, int> counts;
    for (const std::size_t row : predictor.usualRows()) {
        runs.push_back(predictor.observations()[row]);
    }
    const auto isSpecial = [](const Observation& run) { return run.kind != WorkoutKind::Easy; };
    if (!std::ranges::all_of(runs, isSpecial)) {
        std::erase_if(runs, isSpecial);
    }
    const auto middle = [&](auto read) {
        std::vector<std::optional<double>> values(runs.size());
        std::ranges::transform(runs, values.begin(), read);
        return median(knownOf(values));
    };
    for (const Observation& run : runs) {
        ++counts[run.surface];
    }
    return {.value = *middle(&Observation::value),
            .surface = std::ranges::max(runs, {}, [&](const Observation& run) { return counts[run.surface]; }).surface,
            .durationS = *middle(&Observation::durationS),
            .heartRateBpm = middle(&Observation::heartRateBpm),
            .climbMPerKm = middle(&Observation::climbMPerKm)};
}

Observation runOf(Scenario& scenario, const Predictor& predictor)
{
    Observation run = everydayRun(predictor);
    scenario.distanceM = scenario.distanceM.value_or(1000 * run.durationS / run.value);
    scenario.surface = run.surface = scenario.surface.value_or(run.surface);
    scenario.heartRateBpm = run.heartRateBpm = scenario.heartRateBpm ? scenario.heartRateBpm : run.heartRateBpm;
    const double kilometres = *scenario.distanceM / 1000;
    if (scenario.ascentM) {
        run.climbMPerKm = std::min(*scenario.ascentM / kilometres, steepestMPerKm);
    } else if (isFlat(run.surface)) {
        run.climbMPerKm = 0;
    } else if (run.climbMPerKm) {
        scenario.ascentM = *run.climbMPerKm * kilometres;
    }
    run.durationS = run.value * kilometres;
    run.temperatureC = scenario.temperatureC;
    return run;
}

template <typename Read>
bool isBeyond(double value, const Predictor& predictor, Read read)
{
    constexpr double slackShare = 0.1;
    std::vector<std::optional<double>> values(predictor.observations().size());
    std::ranges::transform(predictor.observations(), values.begin(), read);
    const std::vector<double> known = knownOf(values);
    if (known.empty()) {
        return false;
    }
    const auto [low, high] = std::ranges::minmax(known);
    return !ValueRange{low - slackShare * (high - low), high + slackShare * (high - low)}.contains(value);
}

std::vector<Cause> causesIn(const Scenario& given)
{
    std::vector<Cause> causes;
    const auto addIf = [&](bool isGiven, Cause cause) { causes.insert(causes.end(), isGiven ? 1 : 0, cause); };
    addIf(given.heartRateBpm.has_value(), Condition::Effort);
    addIf(given.ascentM.has_value(), Condition::Hills);
    addIf(given.temperatureC.has_value(), Condition::Heat);
    addIf(given.distanceM.has_value(), Condition::Duration);
    for (const auto& [factor, value] : given.factors) {
        causes.emplace_back(factor);
    }
    return causes;
}

void noteLimits(Prediction& prediction, const Scenario& given, const Predictor& predictor, const FactorReader& reader)
{
    for (const Cause& cause : causesIn(given)) {
        const auto part = std::ranges::find(prediction.parts, cause, &Part::cause);
        const auto read = [&](const Observation& run) {
            const auto* factor = std::get_if<Factor>(&cause);
            return factor != nullptr ? reader.valueOn(*factor, run.day)
                                     : measureOf(std::get<Condition>(cause), predictor.gauge(), run);
        };
        if (part == prediction.parts.end() || !part->value) {
            prediction.ignored.push_back(cause);
        } else if (isBeyond(*part->value, predictor, read)) {
            prediction.untried.push_back(cause);
        }
    }
}

Prediction predictTraining(const Logbook& logbook, const Scenario& scenario)
{
    constexpr Metric metric = Metric::Pace;
    const DateRange year = daysEnding(scenario.day, longestHistoryDays + 1);
    const std::vector<Observation> runs = observe(logbook, year, Sport::Running, metric);
    Prediction prediction{.basis = basisOf(runs), .scenario = scenario};
    auto design = designFor(runs, metric, true);
    if (!design) {
        return prediction;
    }
    // Only the given factors are tried: hours of sleep must count even where a sleep score would predict better.
    std::vector<Factor> given;
    for (const auto& [factor, value] : scenario.factors) {
        given.push_back(factor);
    }
    const FactorReader reader(logbook, year);
    const Predictor predictor(std::move(*design), reader, given, scenario.day);
    Observation run = runOf(prediction.scenario, predictor);
    prediction.basis = basisOf(predictor);
    if (!predictor.covers(run)) {
        prediction.outcome = Outcome::NewSetting;
        return prediction;
    }
    prediction.untried = predictor.outOfReach(run, farthestUntriedBpm);
    if (!prediction.untried.empty()) {
        prediction.outcome = Outcome::NewSetting;
        return prediction;
    }
    const double usual = predictor.usualScaled();
    // The time that the run takes is one of its conditions, and follows from the pace.
    run.durationS *= fromScale(metric, usual + predictor.expect(run, scenario.factors).total.value) / run.value;
    const Expectation expectation = predictor.expect(run, scenario.factors);
    const ValueRange range = expectation.total.interval();

    prediction.outcome = Outcome::Explained;
    prediction.paceSPerKm = fromScale(metric, usual + expectation.total.value);
    prediction.paceRange = {fromScale(metric, usual + range.low), fromScale(metric, usual + range.high)};
    prediction.usualPaceSPerKm = fromScale(metric, usual);
    prediction.parts = partsOf(expectation.effects, metric, expectation.total.value);
    noteLimits(prediction, scenario, predictor, reader);
    return prediction;
}

/// What everyday runs show of heat, hills or sleep does not reach as far as a race.
Prediction asRace(Scenario scenario, double distanceM, const std::optional<RacePrediction>& race)
{
    scenario.distanceM.reset();
    Prediction prediction{.outcome = Outcome::Race,
                          .scenario = {.day = scenario.day, .distanceM = distanceM, .isRace = scenario.isRace},
                          .ignored = causesIn(scenario),
                          .race = race};
    if (race) {
        const double kilometres = distanceM / metresPerKm;
        prediction.paceSPerKm = race->timeS / kilometres;
        prediction.paceRange = {race->rangeS.low / kilometres, race->rangeS.high / kilometres};
    }
    return prediction;
}

} // namespace

Prediction predictPace(const Logbook& logbook, const Scenario& scenario)
{
    const auto raceOver = [&](std::optional<double> distanceM) {
        return distanceM && predictedRangeM.contains(*distanceM) ? predictRace(logbook, scenario.day, *distanceM)
                                                                 : std::nullopt;
    };
    if (scenario.isRace) {
        constexpr double commonestRaceM = 10'000;
        const double distanceM = scenario.distanceM.value_or(commonestRaceM);
        return asRace(scenario, distanceM, raceOver(distanceM));
    }
    Prediction prediction = predictTraining(logbook, scenario);
    prediction.race = raceOver(prediction.scenario.distanceM);
    // A treadmill's pace is the watch's guess, and may well be faster.
    if (prediction.paceSPerKm && prediction.race && prediction.durationS() < prediction.race->timeS &&
        prediction.scenario.surface != Surface::Indoor) {
        return asRace(scenario, prediction.race->distanceM, prediction.race);
    }
    return prediction;
}

} // namespace debrief::why
