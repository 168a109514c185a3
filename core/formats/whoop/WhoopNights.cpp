#include "formats/oura/SleepPeriods.h"
#include "formats/table/KeptRow.h"
#include "formats/whoop/WhoopColumns.h"
#include "formats/whoop/WhoopTables.h"

namespace debrief::formats::whoop {
namespace {

using table::Column;
using table::Row;
using table::Table;

constexpr ValueRange whoopSleepMin{0, 1440};
constexpr qsizetype widthOfCycles = 26;
constexpr qsizetype widthOfSleeps = 18;

struct WhoopSleepColumn {
    const char* names;
    qsizetype positionInCycles;
    std::optional<qsizetype> positionInSleeps;
};

struct WhoopSleepValue {
    WhoopSleepColumn column;
    std::optional<double> SleepPeriod::*member;
    ValueRange range;
    double factor = 1;
};

constexpr WhoopSleepColumn wakeColumn{"Wake onset|Beginn des Aufwachens", 13, 4};

constexpr std::array whoopSleepValues{
    WhoopSleepValue{
        {"Asleep duration (min)|Schlafdauer (Min.)", 16, 7}, &SleepPeriod::asleepS, whoopSleepMin, secondsPerMinute},
    WhoopSleepValue{{"Deep (SWS) duration (min)|Dauer des Tiefschlafs (Min.)", 19, 10},
                    &SleepPeriod::deepS,
                    whoopSleepMin,
                    secondsPerMinute},
    WhoopSleepValue{{"REM duration (min)|Dauer des REM-Schlafs (Min.)", 20, 11},
                    &SleepPeriod::remS,
                    whoopSleepMin,
                    secondsPerMinute},
    WhoopSleepValue{{"Sleep efficiency %|Schlafeffizienz %", 24, 15}, &SleepPeriod::efficiencyPercent, {0, 100}},
    WhoopSleepValue{{"Heart rate variability (ms)|Herzfrequenzvariabilität (ms)", 5, {}},
                    &SleepPeriod::hrvMs,
                    plausibleRange(WellnessField::HrvMs)},
    WhoopSleepValue{{"Resting heart rate (bpm)|Ruheherzfrequenz (Schläge pro Minute)", 4, {}},
                    &SleepPeriod::lowestHeartRateBpm,
                    plausibleRange(WellnessField::RestingHeartRate)},
};

/// Only a table of the usual width is read by position.
Column findSleepColumn(const Table& table, const WhoopSleepColumn& wanted)
{
    WhoopColumn column{wanted.names, std::nullopt};
    if (table.header().size() == widthOfCycles) {
        column.position = wanted.positionInCycles;
    } else if (table.header().size() == widthOfSleeps) {
        column.position = wanted.positionInSleeps;
    }
    return find(table, column);
}

} // namespace

bool isNightTable(const Table& firstRows)
{
    return firstRows.column(wakeColumn.names) || holdsDates(firstRows, findSleepColumn(firstRows, wakeColumn));
}

Result<FileContents> readNightTable(Table& table, const ReadOptions& options)
{
    const Column wake = findSleepColumn(table, wakeColumn);
    if (auto question = table.settleDateOrder(wake, options.dateOrder, Table::Spacing::Daily)) {
        return FileContents{.question = std::move(question)};
    }
    const Column nap =
        find(table, {"Nap|Nickerchen", table.header().size() == widthOfSleeps ? Column(widthOfSleeps - 1) : Column()});
    std::vector<Column> numeric;
    numeric.reserve(whoopSleepValues.size());
    for (const WhoopSleepValue& each : whoopSleepValues) {
        numeric.push_back(findSleepColumn(table, each.column));
    }
    table.settleDecimalMark(numeric);

    std::vector<SleepPeriod> periods;
    std::set<std::pair<QDate, QTime>> wakings;
    for (const Row& row : table.rows()) {
        // A cycle has no sleep where the strap was off.
        const auto woken = Table::text(row, wake).isEmpty() ? std::nullopt : table.date(row, wake);
        if (!woken || !wakings.emplace(woken->day, woken->time).second) {
            continue;
        }
        SleepPeriod period{.day = woken->day,
                           .type = table::isYes(Table::text(row, nap)) ? SleepType::Sleep : SleepType::LongSleep};
        for (std::size_t i = 0; i < numeric.size(); ++i) {
            const WhoopSleepValue& each = whoopSleepValues[i];
            if (const auto value = table::amountIn(table, row, numeric[i], each.range)) {
                period.*each.member = *value * each.factor;
            }
        }
        periods.push_back(std::move(period));
    }
    return table.finish({.wellness = nightsFromPeriods(periods, Origin::WhoopFile)});
}

} // namespace debrief::formats::whoop
