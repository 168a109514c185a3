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

std::vector<Record> progressionOf(Record record, std::span<const Entry> entries)
{
    std::vector<Record> bests;
    for (const Entry& entry : entries) {
        const auto value = valueFor(record, entry);
        record.previous = bests.empty() ? std::nullopt : std::optional(bests.back().value);
        if (value && (!record.previous ||
                      (record.kind == RecordKind::FastestRun ? value < record.previous : value > record.previous))) {
            record.value = *value;
            record.id = entry.workout.id;
            record.day = entry.day;
            bests.push_back(record);
        }
    }
    return bests;
}

std::optional<Record> bestOf(const Record& wanted, std::span<const Entry> entries, QDate periodStart)
{
    const std::vector<Record> bests = progressionOf(wanted, entries);
    if (bests.empty()) {
        return std::nullopt;
    }
    const auto firstInPeriod = std::ranges::lower_bound(bests, periodStart, {}, &Record::day);
    Record best = bests.back();
    best.previous = firstInPeriod == bests.end() ? std::nullopt : firstInPeriod->previous;
    return best;
}

/// Those that are timed in every run, and any other usual one that was raced.
std::set<double> recordDistancesIn(std::span<const Entry> entries)
{
    std::set<double> distancesM(recordDistancesM.begin(), recordDistancesM.end());
    for (const Entry& entry : entries) {
        if (entry.race && entry.race->isUsualDistance) {
            distancesM.insert(entry.race->distanceM);
        }
    }
    return distancesM;
}

/// The fastest and the farthest.
std::vector<Record> distanceRecordsOf(const Logbook& logbook, DateRange period)
{
    std::vector<Record> records;
    const auto add = [&](RecordKind kind, Sport sport, double extent) {
        if (const auto best = bestOf({kind, sport, extent}, logbook.entriesIn({QDate(), period.last}), period.first)) {
            records.push_back(*best);
        }
    };
    for (const double distanceM : recordDistancesIn(logbook.entriesIn({QDate(), period.last}))) {
        add(RecordKind::FastestRun, Sport::Running, distanceM);
    }
    // A jog that happened to be 5 km long is no record beside a faster half marathon. Nor is an old
    // race of a distance that is not timed inside other runs.
    std::erase_if(records, [&, all = records](const Record& record) {
        const bool alwaysStands =
            logbook.find(record.id)->race && std::ranges::count(recordDistancesM, record.extent) > 0;
        return !alwaysStands && std::ranges::any_of(all, [&](const Record& longer) {
            return longer.extent > record.extent && longer.value / longer.extent < record.value / record.extent;
        });
    });
    for (const Sport sport : coachedSports) {
        add(RecordKind::Farthest, sport, 0);
    }
    return records;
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
    std::vector<Record> records = distanceRecordsOf(logbook, period);
    for (const Sport sport : {Sport::Running, Sport::Cycling}) {
        for (const double durationS : bestEffortDurationsS) {
            if (const auto best = bestOf({RecordKind::BestEffort, sport, durationS},
                                         logbook.entriesIn({QDate(), period.last}), period.first)) {
                records.push_back(*best);
            }
        }
    }
    return records;
}

std::optional<Record> recordSetIn(const Logbook& logbook, const Outing& outing)
{
    constexpr int youngestLogDays = 8 * daysPerWeek;
    constexpr double clearlyFartherShare = 1.02; // Not the same route, measured again.
    if (!outing.isTraining() || logbook.entries.front().day.daysTo(outing.day) < youngestLogDays) {
        return std::nullopt;
    }
    std::optional<Record> found;
    for (const Record& record : distanceRecordsOf(logbook, {outing.day, outing.day})) {
        const bool isNews = record.previous && (record.kind == RecordKind::FastestRun
                                                    ? std::round(record.value) < std::round(*record.previous)
                                                    : record.value > clearlyFartherShare * *record.previous);
        if (isNews && record.id == outing.mainId && (!found || record.extent > found->extent)) {
            found = record;
        }
    }
    return found;
}

std::vector<Record> historyOf(const Logbook& logbook, const Record& record)
{
    return progressionOf(record, logbook.entriesIn({QDate(), record.day}));
}

} // namespace debrief::why
