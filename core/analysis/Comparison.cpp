#include "analysis/Comparison.h"

#include "analysis/Statistics.h"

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

bool isWithinFactor(double one, double other, double factor)
{
    return one <= other * factor && other <= one * factor;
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
    if (outing.repeats && other.repeats) {
        return isWithinFactor(outing.repeats->meanDurationS, other.repeats->meanDurationS, 1.5);
    }
    if (outing.is(WorkoutKind::Tempo) && !isWithinFactor(outing.mainDurationS, other.mainDurationS, 2)) {
        return false;
    }
    return outing.repeats.has_value() == other.repeats.has_value();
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
    Delta delta{.value = *value, .usual = *median(std::move(earlier))};
    if (const double times = excess(delta.value, delta.usual); std::abs(times) > 1) {
        delta.direction = times > 0 ? Direction::Higher : Direction::Lower;
    }
    return delta;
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

/// `earlier` is oldest first.
std::optional<double> efficiencyTrend(const Outing& outing, const std::vector<Outing>& earlier)
{
    std::vector<double> values;
    for (const Outing& other : earlier) {
        if (other.efficiency() && other.day.daysTo(outing.day) <= efficiencyWindowDays) {
            values.push_back(*other.efficiency());
        }
    }
    if (!outing.efficiency() || outing.repeats || values.size() < fewestForEfficiency) {
        return std::nullopt;
    }
    const double usual = *median(values);
    const double now = *outing.efficiency() / usual - 1;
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

std::optional<double> comparedOutput(const Outing& outing)
{
    if (outing.is(WorkoutKind::Race) && outing.sport == Sport::Running) {
        return outing.speedMps; // A race is judged by the clock.
    }
    return outing.repeats ? outing.repeats->workOutput : outing.output;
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

    Comparison comparison;
    comparison.similar.assign(earlier.end() - std::min(std::ssize(earlier), std::ptrdiff_t{mostSimilar}),
                              earlier.end());
    comparison.output = deltaOf(outing, comparison.similar, comparedOutput,
                                [&](double value, double usual) { return outputExcess(outing.sport, value, usual); });
    comparison.heartRateBpm =
        deltaOf(outing, comparison.similar, &Outing::heartRateBpm, beyond(significant::heartRateBpm));
    comparison.temperatureC =
        deltaOf(outing, comparison.similar, &Outing::temperatureC, beyond(significant::temperatureC));
    comparison.efficiencyTrendShare = efficiencyTrend(outing, earlier);
    return comparison;
}

} // namespace debrief
