#include "formats/garmin/SleepTable.h"

#include "formats/table/WellnessTable.h"

#include <QRegularExpression>

namespace debrief::formats::garmin {
namespace {

using table::Column;
using table::Row;
using table::Table;

struct SleepColumns {
    Column date;
    Column score;
    Column restingHeartRate;
    Column duration;
};

/// The first with text such as "7h 30min". The need for sleep, written the same way, comes after it.
Column firstColumnOfHours(const Table& table)
{
    static const QRegularExpression hoursAndMinutes(QStringLiteral(R"(^\d+\s*\p{L}[\p{L}. ]*\d+\s*\p{L})"));
    for (qsizetype i = 0; i < table.header().size(); ++i) {
        if (std::ranges::any_of(table.rows(),
                                [&](const Row& row) { return hoursAndMinutes.match(row.cells[i]).hasMatch(); })) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<SleepColumns> sleepColumnsOf(const Table& table)
{
    // The first column may bear the report's title instead of "Date".
    const Column date = table.column("Date").value_or(0);
    const SleepColumns named{date, table.column("Score|Sleep Score"), table.column("Resting Heart Rate"),
                             table.column("Duration|Sleep Duration")};
    if (named.duration && table.column("Bedtime|Wake Time|Quality")) {
        return named;
    }
    // In any language the report starts with the date, the score and the resting heart rate, and ends with two times.
    constexpr qsizetype fewestColumns = 8;
    const Column duration = table.header().size() >= fewestColumns ? firstColumnOfHours(table) : std::nullopt;
    const bool hasShape = duration > 3 && std::ranges::any_of(table.rows(), [](const Row& row) {
                              return table::parseDate(row.cells.front()).isValid() && row.cells.back().contains(u':');
                          });
    const bool isHeader = std::ranges::none_of(
        table.header(), [](const QString& name) { return table::parseDate(name).isValid() || name.isEmpty(); });
    return hasShape && isHeader ? std::optional(SleepColumns{0, 1, 2, duration}) : std::nullopt;
}

} // namespace

bool isSleepTable(const Table& firstRows)
{
    return sleepColumnsOf(firstRows).has_value();
}

Result<FileContents> readSleepTable(Table& table, const ReadOptions& options)
{
    const SleepColumns columns = sleepColumnsOf(table).value();
    FileContents contents{.question = table.settleDateOrder(columns.date, options.dateOrder, Table::Spacing::Daily)};
    if (contents.question) {
        return contents;
    }
    for (const Row& row : table.rows()) {
        const auto date = table.date(row, columns.date);
        if (!date) {
            continue;
        }
        const QString duration = Table::text(row, columns.duration);
        const auto hours = table::parseHours(duration);
        if (!hours && !duration.isEmpty()) {
            table.warnOfCell(
                row, columns.duration,
                QCoreApplication::translate(
                    "SleepTable", "Row %1: “%3” under “%2” is not a time such as 7h 30min, and counts as missing."));
        }
        WellnessDay night{.day = date->day, .origin = Origin::GarminFile};
        table::setFromCell(night, WellnessField::SleepHours, hours, table, row, columns.duration);
        table::setFromCell(night, WellnessField::SleepScore, table.number(row, columns.score), table, row,
                           columns.score);
        table::setFromCell(night, WellnessField::RestingHeartRate, table.number(row, columns.restingHeartRate), table,
                           row, columns.restingHeartRate);
        if (!night.isEmpty()) {
            contents.wellness.push_back(std::move(night));
        }
    }
    return table.finish(std::move(contents));
}

} // namespace debrief::formats::garmin
