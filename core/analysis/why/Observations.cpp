#include "analysis/why/Observations.h"

#include "analysis/logbook/Readings.h"
#include "analysis/performance/Comparison.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief::why {
namespace {

constexpr std::size_t fewestTypedTemperatures = 3;
constexpr std::array metricsByRank{Metric::Power,      Metric::Pace,  Metric::HeartRate,
                                   Metric::Efficiency, Metric::Drift, Metric::CadenceStability};

const Entry& mainEntryOf(const Logbook& logbook, const Outing& outing)
{
    return *std::ranges::find(logbook.entriesIn({outing.day, outing.day}), outing.mainId,
                              [](const Entry& entry) { return entry.workout.id; });
}

std::optional<double> climbOf(const ActivitySummary& summary)
{
    if (isFlat(summary.surface)) {
        return 0;
    }
    if (summary.sport == Sport::Swimming || !summary.ascentM || summary.distanceM.value_or(0) <= 0) {
        return std::nullopt;
    }
    return std::clamp(1000 * *summary.ascentM / *summary.distanceM, 0.0, steepestMPerKm);
}

std::optional<double> slopeCostOf(const Entry& entry, const Outing& outing)
{
    return outing.sport == Sport::Running && !entry.figures().segments.empty() && outing.output && outing.speedMps
               ? std::optional(100 * std::log(*outing.output / *outing.speedMps))
               : std::nullopt;
}

double bodyHeatC(std::span<const Entry> entries, Sport sport)
{
    std::vector<double> excesses;
    for (const Entry& entry : entries) {
        const ActivitySummary& summary = entry.summary();
        if (summary.sport == sport && summary.avgTemperatureC &&
            (entry.workout.edits.temperatureC || entry.workout.weather)) {
            excesses.push_back(*summary.avgTemperatureC - *temperatureC(entry.workout));
        }
    }
    return excesses.size() >= fewestTypedTemperatures ? *median(std::move(excesses)) : 0;
}

} // namespace

double toScale(Metric metric, double value)
{
    return isInPoints(metric) ? value : 100 * std::log(value);
}

double fromScale(Metric metric, double scaled)
{
    return isInPoints(metric) ? scaled : std::exp(scaled / 100);
}

double percentOf(Metric metric, double difference)
{
    return isInPoints(metric) ? difference : 100 * std::expm1(difference / 100);
}

bool isSteady(const Outing& outing)
{
    return !outing.is(WorkoutKind::Race) && !outing.is(WorkoutKind::Intervals) &&
           (!outing.wasHard() || outing.mainDurationS >= Outing::shortestTrainingS);
}

std::optional<double> metricOf(const Logbook& logbook, const Outing& outing, Metric metric)
{
    if (!outing.isTraining() && !outing.race) {
        return std::nullopt;
    }
    switch (metric) {
    case Metric::Pace:
        if (outing.repeats && outing.sport == Sport::Running) {
            return metresPerKm / outing.repeats->rate.value_or(outing.speedMps.value_or(outing.repeats->workOutput));
        }
        return outing.speedMps ? std::optional(1000 / *outing.speedMps) : std::nullopt;
    case Metric::HeartRate:
        return outing.heartRateBpm;
    case Metric::Efficiency:
        return outing.efficiency();
    case Metric::Drift:
        return outing.heartRateBpm ? mainEntryOf(logbook, outing).figures().heartRateDriftPercent : std::nullopt;
    case Metric::CadenceStability:
        return mainEntryOf(logbook, outing).figures().cadenceStabilityPercent;
    case Metric::Power:
        break;
    }
    return outing.sport == Sport::Cycling ? comparedOutput(outing) : std::nullopt;
}

std::vector<Metric> metricsOf(const Logbook& logbook, const Outing& outing)
{
    std::vector<Metric> metrics(metricsByRank.begin(), metricsByRank.end());
    std::erase_if(metrics, [&](Metric metric) { return !metricOf(logbook, outing, metric); });
    return metrics;
}

std::vector<Metric> metricsOf(const Logbook& logbook, Sport sport)
{
    std::vector<Metric> metrics(metricsByRank.begin(), metricsByRank.end());
    std::erase_if(metrics, [&](Metric metric) {
        return std::ranges::none_of(logbook.outings, [&](const Outing& outing) {
            return outing.sport == sport && metricOf(logbook, outing, metric);
        });
    });
    return metrics;
}

Metric mainMetricOf(const Logbook& logbook, const Outing& outing)
{
    const std::vector<Metric> metrics = metricsOf(logbook, outing);
    return metrics.empty() ? Metric::Pace : metrics.front();
}

std::vector<Observation> observe(const Logbook& logbook, DateRange range, Sport sport, Metric metric,
                                 const Outing* subject)
{
    const double watchExcessC = bodyHeatC(logbook.entriesIn(range), sport);
    std::vector<Observation> observations;
    for (const Outing& outing : logbook.outingsIn(range)) {
        const bool counts = &outing == subject || (outing.sport == sport && !outing.wasIll && isSteady(outing));
        const auto value = counts ? metricOf(logbook, outing, metric) : std::nullopt;
        if (!value) {
            continue;
        }
        const Entry& entry = mainEntryOf(logbook, outing);
        Observation& added = observations.emplace_back(
            Observation{.id = outing.mainId,
                        .day = outing.day,
                        .value = *value,
                        .surface = outing.surface,
                        .kind = outing.classification->kind,
                        .durationS = outing.wasHard() ? outing.mainDurationS : outing.durationS,
                        .heartRateBpm = outing.heartRateBpm,
                        .output = sport == Sport::Cycling && metric != Metric::Pace ? outing.output : outing.speedMps,
                        .climbMPerKm = climbOf(entry.summary()),
                        .slopeCostPercent = slopeCostOf(entry, outing),
                        .temperatureC = outing.temperatureC,
                        .weather = outing.weather,
                        .isRun = sport == Sport::Running});
        if (outing.temperatureC && !outing.isTemperatureTyped && !outing.weather) {
            added.temperatureC = *outing.temperatureC - watchExcessC;
        }
        if (&outing == subject) {
            break;
        }
    }
    return observations;
}

} // namespace debrief::why
