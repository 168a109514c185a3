#include "analysis/performance/Comparison.h"

#include "analysis/route/SameRoute.h"
#include "analysis/statistics/Statistics.h"
#include "analysis/weather/WeatherCost.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr std::size_t mostSimilar = 5;
constexpr std::size_t fewestSimilar = 2;
constexpr std::size_t fewestForEfficiency = 3;
/// Older training is another athlete's, except that races are few and are held against last year's.
constexpr int comparableDays = 180;
constexpr int comparableRaceDays = 730;
/// The same route makes up for some weeks of changing fitness, but not for a season.
constexpr int sameRouteDays = 90;
constexpr double settledPulseS = 170;

bool isWithinFactor(double one, double other, double factor)
{
    return one <= other * factor && other <= one * factor;
}

/// A pulse takes minutes to settle, so in short repeats it tells mostly of the rests, and in one brief effort of the
/// wait before it.
bool hasSettledPulse(const Outing& outing)
{
    return outing.repeats ? outing.repeats->meanDurationS >= settledPulseS
                          : !outing.wasHard() || outing.mainDurationS >= Outing::shortestTrainingS;
}

/// Two ladders or fartleks are never the same workout.
bool isSameSet(const RepeatSet& one, const RepeatSet& other)
{
    return one.isOfOneLength && other.isOfOneLength && one.rate && other.rate && one.isUphill == other.isUphill &&
           isWithinFactor(one.meanDurationS, other.meanDurationS, 1.35);
}

double hillFactorOf(const Outing& outing)
{
    return outing.sport == Sport::Running && outing.output && outing.speedMps ? *outing.output / *outing.speedMps : 1;
}

bool isSimilar(const Outing& outing, const Outing& other)
{
    if (!other.isTraining() || other.wasIll || other.sport != outing.sport || other.surface != outing.surface ||
        !other.is(outing.classification->kind)) {
        return false;
    }
    if (outing.is(WorkoutKind::Race)) {
        return isWithinFactor(outing.mainDistanceM.value_or(0), other.mainDistanceM.value_or(0), 1.12);
    }
    if (outing.repeats || other.repeats) {
        return outing.repeats && other.repeats && isSameSet(*outing.repeats, *other.repeats);
    }
    // A jog round the block is no match for an hour, nor is a mountain for the flat, whatever a formula allows for it.
    constexpr double mostHillFactor = 1.15;
    const bool isAsLong = outing.is(WorkoutKind::Tempo) ? isWithinFactor(outing.mainDurationS, other.mainDurationS, 2)
                                                        : isWithinFactor(outing.durationS, other.durationS, 3);
    return isAsLong && isWithinFactor(hillFactorOf(outing), hillFactorOf(other), mostHillFactor);
}

/// Null where the outing's figures are not those of one recording.
const Workout* routedWorkoutOf(const Logbook& logbook, const Outing& outing)
{
    for (const Entry& entry : logbook.entriesIn({outing.day, outing.finishDay})) {
        if (entry.workout.id == outing.mainId && (outing.recordingCount == 1 || outing.wasHard())) {
            return &entry.workout;
        }
    }
    return nullptr;
}

/// None for a race, which is held against the best of its distance anywhere.
std::vector<Outing> thoseOnSameRoute(const Logbook& logbook, const Outing& outing, const std::vector<Outing>& earlier)
{
    const Workout* workout = routedWorkoutOf(logbook, outing);
    std::vector<Outing> found;
    if (workout == nullptr || workout->recording.figures.routeShape.empty() || outing.is(WorkoutKind::Race)) {
        return found;
    }
    std::ranges::copy_if(earlier, std::back_inserter(found), [&](const Outing& other) {
        const Workout* candidate = other.day.daysTo(outing.day) <= sameRouteDays && comparedOutput(other)
                                       ? routedWorkoutOf(logbook, other)
                                       : nullptr;
        return candidate != nullptr && isSameRoute(*workout, *candidate);
    });
    return found;
}

Direction directionOfExcess(double times)
{
    if (std::abs(times) <= 1) {
        return Direction::Stable;
    }
    return times > 0 ? Direction::Higher : Direction::Lower;
}

/// `excess` gives the difference, as it will be shown, over the smallest that counts; its sign is the direction.
template <typename Read, typename Excess>
std::optional<Delta> deltaOf(const Outing& outing, const std::vector<Outing>& similar, Read read, Excess excess)
{
    std::vector<double> earlier;
    for (const Outing& other : similar) {
        if (const std::optional<double> value = std::invoke(read, other)) {
            earlier.push_back(*value);
        }
    }
    const std::optional<double> value = std::invoke(read, outing);
    if (!value || earlier.size() < fewestSimilar) {
        return std::nullopt;
    }
    const double usual = *median(std::move(earlier));
    return Delta{*value, usual, directionOfExcess(excess(*value, usual))};
}

auto beyond(double threshold)
{
    return [threshold](double value, double usual) { return (std::round(value) - std::round(usual)) / threshold; };
}

double outputExcess(Sport sport, double value, double usual)
{
    if (sport == Sport::Cycling) {
        return beyond(significant::powerW)(value, usual);
    }
    return sport == Sport::Running ? beyond(significant::runPaceSPerKm)(1000 / usual, 1000 / value)
                                   : beyond(significant::swimPaceSPer100M)(100 / usual, 100 / value);
}

std::optional<WeatherAllowance> allowanceOf(const Outing& outing, const Comparison& comparison,
                                            const WeatherTolerance& tolerance)
{
    constexpr double notableShare = 0.01;
    std::vector<double> heatShares;
    std::vector<double> windShares;
    for (const Outing& other : comparison.similar) {
        if (other.weather) {
            heatShares.push_back(tolerance.costOf(other).heatShare);
            windShares.push_back(tolerance.costOf(other).windShare);
        }
    }
    if (!outing.weather || !comparison.output || heatShares.size() < fewestSimilar) {
        return std::nullopt;
    }
    const WeatherCost usual{*median(std::move(heatShares)), *median(std::move(windShares))};
    const WeatherCost cost = tolerance.costOf(outing);
    const double share = cost.factor() / usual.factor() - 1;
    // Kinder weather is only news beside a faster run.
    if (std::abs(share) < notableShare || (share < 0 && comparison.output->direction != Direction::Higher)) {
        return std::nullopt;
    }
    const double output = comparison.output->value * (1 + share);
    return WeatherAllowance{share,
                            std::abs(cost.windShare - usual.windShare) > std::abs(cost.heatShare - usual.heatShare),
                            output, directionOfExcess(outputExcess(outing.sport, output, comparison.output->usual))};
}

/// `earlier` is oldest first.
std::optional<double> efficiencyTrend(const Outing& outing, const std::vector<Outing>& earlier,
                                      const WeatherTolerance& tolerance)
{
    std::vector<double> values;
    for (const Outing& other : earlier) {
        if (other.efficiency() && other.day.daysTo(outing.day) <= efficiencyWindowDays) {
            values.push_back(*tolerance.coolEfficiencyOf(other));
        }
    }
    if (!outing.efficiency() || outing.repeats || values.size() < fewestForEfficiency) {
        return std::nullopt;
    }
    const double usual = *median(values);
    const double now = *tolerance.coolEfficiencyOf(outing) / usual - 1;
    const double before = values.back() / usual - 1;
    const bool holds =
        std::min(now, before) > significant::efficiencyShare || std::max(now, before) < -significant::efficiencyShare;
    return holds ? std::optional(now) : std::nullopt;
}

} // namespace

std::optional<PerformanceTrend> Comparison::trend() const
{
    if (!output) {
        return std::nullopt;
    }
    if (output->direction == Direction::Stable) {
        return PerformanceTrend::Stable;
    }
    return output->direction == Direction::Higher ? PerformanceTrend::Faster : PerformanceTrend::Slower;
}

bool Comparison::isPulseDoubtful() const
{
    constexpr double mostDropBpm = 3 * significant::heartRateBpm;
    return output && output->direction != Direction::Lower && heartRateBpm &&
           heartRateBpm->value < heartRateBpm->usual - mostDropBpm;
}

std::optional<double> comparedOutput(const Outing& outing)
{
    constexpr double leastHillShare = 0.01; // Less is within the error of an altimeter.
    if (outing.is(WorkoutKind::Race) && outing.sport == Sport::Running) {
        return outing.speedMps; // A race is judged by the clock.
    }
    if (outing.repeats) {
        return outing.repeats->rate;
    }
    const bool isFlatRun = outing.sport == Sport::Running && outing.output && outing.speedMps &&
                           std::abs(hillFactorOf(outing) - 1) < leastHillShare;
    return isFlatRun ? outing.speedMps : outing.output;
}

Comparison compareWithSimilar(const Logbook& logbook, std::size_t outingIndex)
{
    const Outing& outing = logbook.outings.at(outingIndex);
    if (!outing.isTraining() || outing.wasIll) {
        return {};
    }
    std::vector<Outing> earlier;
    const int days = outing.is(WorkoutKind::Race) ? comparableRaceDays : comparableDays;
    for (const Outing& other : logbook.outingsIn(daysEnding(outing.day, days))) {
        if (&other < &outing && isSimilar(outing, other)) {
            earlier.push_back(other);
        }
    }

    const std::vector<Outing> onSameRoute = thoseOnSameRoute(logbook, outing, earlier);
    Comparison comparison{.isOnSameRoute = onSameRoute.size() >= fewestSimilar};
    const std::vector<Outing>& fairest = comparison.isOnSameRoute ? onSameRoute : earlier;
    comparison.similar.assign(fairest.end() - std::min(std::ssize(fairest), std::ptrdiff_t{mostSimilar}),
                              fairest.end());
    const auto excess = [&](double value, double usual) { return outputExcess(outing.sport, value, usual); };
    comparison.output = deltaOf(outing, comparison.similar, comparedOutput, excess);
    if (outing.sport == Sport::Running && !outing.repeats && comparison.output &&
        comparison.output->direction != Direction::Stable) {
        const auto plain = deltaOf(outing, comparison.similar, &Outing::speedMps, excess);
        comparison.isDecidedByHills = plain && plain->direction != comparison.output->direction &&
                                      std::abs(excess(plain->value, plain->usual) -
                                               excess(comparison.output->value, comparison.output->usual)) > 1;
    }
    if (hasSettledPulse(outing)) {
        comparison.heartRateBpm =
            deltaOf(outing, comparison.similar, &Outing::heartRateBpm, beyond(significant::heartRateBpm));
    }
    comparison.temperatureC =
        deltaOf(outing, comparison.similar, &Outing::temperatureC, beyond(significant::temperatureC));
    const WeatherTolerance tolerance(logbook, outing.day);
    if (hasSettledPulse(outing) && !comparison.isPulseDoubtful()) {
        comparison.efficiencyTrendShare = efficiencyTrend(outing, earlier, tolerance);
    }
    comparison.weather = allowanceOf(outing, comparison, tolerance);
    return comparison;
}

} // namespace debrief
