#include "formats/oura/OuraTables.h"

#include "formats/oura/SleepPeriods.h"
#include "formats/table/WellnessTable.h"

namespace debrief::formats::oura {
namespace {

using table::Column;
using table::Magnitude;
using table::Row;
using table::Table;

struct PeriodColumn {
    const char* name;
    std::optional<double> SleepPeriod::*member;
    Magnitude magnitude;
};

constexpr std::array periodColumns{
    PeriodColumn{"total_sleep_duration", &SleepPeriod::asleepS, Magnitude::Large},
    PeriodColumn{"deep_sleep_duration", &SleepPeriod::deepS, Magnitude::Large},
    PeriodColumn{"rem_sleep_duration", &SleepPeriod::remS, Magnitude::Large},
    PeriodColumn{"efficiency", &SleepPeriod::efficiencyPercent, Magnitude::Small},
    PeriodColumn{"average_hrv", &SleepPeriod::hrvMs, Magnitude::Small},
    PeriodColumn{"lowest_heart_rate", &SleepPeriod::lowestHeartRateBpm, Magnitude::Small},
};

struct TrendColumn {
    const char* names;
    WellnessField field;
    bool isInSeconds = false;
};

constexpr std::array trendColumns{
    TrendColumn{"Total Sleep Duration|Total Sleep Time", WellnessField::SleepHours, true},
    TrendColumn{"Deep Sleep Duration|Deep Sleep Time", WellnessField::DeepSleepHours, true},
    TrendColumn{"REM Sleep Duration|REM Sleep Time", WellnessField::RemSleepHours, true},
    TrendColumn{"Sleep Efficiency", WellnessField::SleepEfficiencyPercent},
    TrendColumn{"Average HRV", WellnessField::HrvMs},
    TrendColumn{"Lowest Resting Heart Rate", WellnessField::RestingHeartRate},
};

std::vector<Column> columnsOf(const Table& table, const auto& wanted, auto names)
{
    std::vector<Column> found;
    found.reserve(wanted.size());
    for (const auto& each : wanted) {
        found.push_back(table.column(each.*names));
    }
    return found;
}

} // namespace

bool isPeriodTable(const Table& firstRows)
{
    return firstRows.column("day") && firstRows.column("total_sleep_duration");
}

Result<FileContents> readPeriodTable(Table& table, const ReadOptions& options)
{
    const Column day = table.column("day");
    if (auto question = table.settleDateOrder(day, options.dateOrder, Table::Spacing::Daily)) {
        return FileContents{.question = std::move(question)};
    }
    const Column type = table.column("type");
    const Column bedtime = table.column("bedtime_start");
    const Column phases = table.column("sleep_phase_5_min");
    const std::vector<Column> numeric = columnsOf(table, periodColumns, &PeriodColumn::name);

    std::vector<SleepPeriod> periods;
    for (const Row& row : table.rows()) {
        const auto date = table.date(row, day);
        if (!date) {
            continue;
        }
        const auto knownType = fromKey<SleepType>(Table::text(row, type));
        if (!knownType) {
            table.warnOfCell(
                row, type,
                QCoreApplication::translate(
                    "OuraTables", "Row %1 was left out: “%3” under “%2” is no kind of sleep that Debrief knows."));
            continue;
        }
        SleepPeriod period{.day = date->day,
                           .type = *knownType,
                           .bedtimeStart = QDateTime::fromString(Table::text(row, bedtime), Qt::ISODate),
                           .fiveMinutePhases = Table::text(row, phases)};
        for (std::size_t i = 0; i < periodColumns.size(); ++i) {
            period.*periodColumns[i].member = table.number(row, numeric[i], periodColumns[i].magnitude);
        }
        if (std::ranges::any_of(std::as_const(period.fiveMinutePhases),
                                [](QChar digit) { return digit < u'1' || digit > u'4'; })) {
            table.warnOfCell(row, phases,
                             QCoreApplication::translate("OuraTables", "Row %1: “%3” under “%2” was changed into a "
                                                                       "number, so that night's stages are missing."));
        }
        periods.push_back(std::move(period));
    }
    // A period that two joined exports both hold was slept once.
    const auto identity = [](const SleepPeriod& period) {
        return std::tie(period.day, period.bedtimeStart, period.type, period.asleepS);
    };
    std::ranges::stable_sort(periods, std::less(), identity);
    periods.erase(std::ranges::unique(periods, std::equal_to(), identity).begin(), periods.end());
    return table.finish({.wellness = nightsFromPeriods(periods, Origin::OuraFile)});
}

bool isTrendTable(const Table& firstRows)
{
    return firstRows.column("date") &&
           firstRows.column("Total Sleep Duration|Total Sleep Time|Average HRV|Lowest Resting Heart Rate|"
                            "Average Resting Heart Rate|Readiness Score|Total Sleep Score|Total Bedtime");
}

Result<FileContents> readTrendTable(Table& table, const ReadOptions& options)
{
    const Column day = table.column("date");
    FileContents contents{.question = table.settleDateOrder(day, options.dateOrder, Table::Spacing::Daily)};
    if (contents.question) {
        return contents;
    }
    const std::vector<Column> numeric = columnsOf(table, trendColumns, &TrendColumn::names);
    for (const Row& row : table.rows()) {
        const auto date = table.date(row, day);
        if (!date) {
            continue;
        }
        WellnessDay night{.day = date->day, .origin = Origin::OuraFile};
        for (std::size_t i = 0; i < trendColumns.size(); ++i) {
            const TrendColumn& trend = trendColumns[i];
            auto value = table.number(row, numeric[i], trend.isInSeconds ? Magnitude::Large : Magnitude::Small);
            if (value && trend.isInSeconds) {
                *value /= secondsPerHour;
            }
            table::setFromCell(night, trend.field, value, table, row, numeric[i]);
        }
        if (night.hasNight()) {
            contents.wellness.push_back(std::move(night));
        }
    }
    return table.finish(std::move(contents));
}

} // namespace debrief::formats::oura
