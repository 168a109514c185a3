#include "analysis/performance/Records.h"

#include "analysis/logbook/Readings.h"
#include "analysis/performance/RaceReview.h"
#include "analysis/thresholds/ThresholdEstimates.h"

namespace debrief::why {
namespace {

std::optional<double> valueFor(const Record& record, const Entry& entry)
{
    if (entry.summary().sport != record.sport) {
        return std::nullopt;
    }
    switch (record.kind) {
    case RecordKind::FastestRun:
        return timeOver(entry, record.extent);
    case RecordKind::Farthest:
        return trustedSpeedMps(entry.workout) && !entry.isTooFastToBeRun && !entry.figures().isMotorAssisted
                   ? countedDistanceM(entry.workout)
                   : std::nullopt;
    case RecordKind::BestEffort:
        break;
    }
    const std::vector<BestEffort>& efforts = entry.figures().bestEfforts;
    const auto best = std::ranges::find(efforts, record.extent, &BestEffort::durationS);
    return best != efforts.end() && isBelieved(entry, *best) ? std::optional(best->output) : std::nullopt;
}

std::optional<Record> bestOf(Record record, std::span<const Entry> entries, QDate periodStart)
{
    std::optional<double> best;
    std::optional<double> bestBefore;
    for (const Entry& entry : entries) {
        const auto value = valueFor(record, entry);
        if (value && (!best || (record.kind == RecordKind::FastestRun ? *value < *best : *value > *best))) {
            best = record.value = *value;
            record.id = entry.workout.id;
            record.day = entry.day;
            bestBefore = entry.day < periodStart ? value : bestBefore;
        }
    }
    record.previous = record.day >= periodStart ? bestBefore : std::nullopt;
    return best ? std::optional(record) : std::nullopt;
}

} // namespace

std::optional<double> timeFor(const Outing& outing, double distanceM, ValueRange shares)
{
    if (outing.sport != Sport::Running || outing.surface == Surface::Indoor || !outing.speedMps ||
        !(outing.is(WorkoutKind::Race) || outing.is(WorkoutKind::Tempo)) ||
        !shares.contains(*outing.mainDistanceM / distanceM)) {
        return std::nullopt;
    }
    return outing.mainDurationS * std::pow(distanceM / *outing.mainDistanceM, riegelExponent);
}

std::vector<Record> recordsOf(const Logbook& logbook, DateRange period)
{
    std::vector<Record> records;
    const auto add = [&](RecordKind kind, Sport sport, double extent) {
        if (const auto best = bestOf({kind, sport, extent}, logbook.entriesIn({QDate(), period.last}), period.first)) {
            records.push_back(*best);
        }
    };
    for (const double distanceM : recordDistancesM) {
        add(RecordKind::FastestRun, Sport::Running, distanceM);
    }
    // A jog that happened to be 5 km long is no record beside a faster half marathon.
    std::erase_if(records, [&, all = records](const Record& record) {
        return !logbook.find(record.id)->race && std::ranges::any_of(all, [&](const Record& longer) {
            return longer.extent > record.extent && longer.value / longer.extent < record.value / record.extent;
        });
    });
    for (const Sport sport : coachedSports) {
        add(RecordKind::Farthest, sport, 0);
    }
    for (const Sport sport : {Sport::Running, Sport::Cycling}) {
        for (const int durationS : bestEffortDurationsS) {
            add(RecordKind::BestEffort, sport, durationS);
        }
    }
    return records;
}

} // namespace debrief::why
