#include "analysis/why/Records.h"

#include "analysis/Readings.h"
#include "analysis/ThresholdEstimates.h"

namespace debrief::why {
namespace {

/// A watch reads a measured course a little long.
constexpr ValueRange sameDistanceShares{0.99, 1.05};

std::optional<double> valueFor(const Record& record, const Entry& entry)
{
    if (entry.summary().sport != record.sport) {
        return std::nullopt;
    }
    switch (record.kind) {
    case RecordKind::FastestRun:
        return timeFor(entry, record.extent, sameDistanceShares);
    case RecordKind::Farthest:
        return trustedSpeedMps(entry.workout) ? entry.summary().distanceM : std::nullopt;
    case RecordKind::BestEffort:
        break;
    }
    // A treadmill's speed is the watch's guess, and a minute under 2:00 /km is a jump of the GPS.
    constexpr double fastestMinuteMps = 1000.0 / 120;
    const auto index = std::ranges::find(bestEffortDurationsS, record.extent) - bestEffortDurationsS.begin();
    const std::optional<double> best = entry.output ? entry.figures().bestOutput.at(index) : std::nullopt;
    const bool isDoubtful =
        record.sport == Sport::Running && (entry.summary().surface == Surface::Indoor || best > fastestMinuteMps);
    return isDoubtful ? std::nullopt : best;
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

std::optional<double> timeFor(const Entry& entry, double distanceM, ValueRange shares)
{
    const ActivitySummary& summary = entry.summary();
    if (summary.sport != Sport::Running || summary.surface == Surface::Indoor || !trustedSpeedMps(entry.workout) ||
        !shares.contains(*summary.distanceM / distanceM)) {
        return std::nullopt;
    }
    return summary.timerS * std::pow(distanceM / *summary.distanceM, riegelExponent);
}

std::vector<Record> recordsOf(const Logbook& logbook, DateRange period)
{
    std::vector<Record> records;
    const auto add = [&](RecordKind kind, Sport sport, double extent) {
        if (const auto best = bestOf({kind, sport, extent}, logbook.entriesIn({QDate(), period.last}), period.first)) {
            records.push_back(*best);
        }
    };
    for (const double distanceM : raceDistancesM) {
        add(RecordKind::FastestRun, Sport::Running, distanceM);
    }
    // A jog that happened to be 5 km long is no record beside a faster half marathon.
    std::erase_if(records, [all = records](const Record& record) {
        return std::ranges::any_of(all, [&](const Record& longer) {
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
