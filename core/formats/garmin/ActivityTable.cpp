#include "formats/garmin/ActivityTable.h"

#include "domain/Lengths.h"
#include "formats/Limits.h"
#include "formats/Plausible.h"
#include "formats/garmin/ActivityRows.h"

#include <map>

namespace debrief::formats::garmin {
namespace {

using table::Column;
using table::DecimalMark;
using table::Table;

// A row that is kept on its own states what only the whole table, or the athlete, could tell.
constexpr const char* unitsName = "Debrief Units";
constexpr const char* decimalMarkName = "Debrief Decimal Mark";
constexpr const char* dateOrderName = "Debrief Date Order";

constexpr double metresPerDistanceUnit(Units units)
{
    return units == Units::Metric ? 1000 : metresPerMile;
}

/// Pace times distance is the time in either system, so only the stride and the temperature can tell.
std::optional<Units> evidentUnits(const std::vector<ActivityRow>& rows)
{
    constexpr double tolerance = 0.18;
    constexpr double hottestCelsius = 50;
    std::map<Units, int> votes;
    int hotRows = 0;
    for (const ActivityRow& row : rows) {
        hotRows += row.temperature > hottestCelsius ? 1 : 0;
        for (const Units units : allOf<Units>()) {
            if (row.distance && row.metresByStride &&
                std::abs(*row.metresByStride / (*row.distance * metresPerDistanceUnit(units)) - 1) < tolerance) {
                ++votes[units];
            }
        }
    }
    const int metric = votes[Units::Metric];
    const int imperial = votes[Units::Imperial];
    if (std::max(metric, imperial) > 3 * std::min(metric, imperial)) {
        return metric > imperial ? Units::Metric : Units::Imperial;
    }
    return hotRows > std::ssize(rows) / 10 ? std::optional(Units::Imperial) : std::nullopt;
}

ListedActivity inMetres(const ActivityRow& row, Units units)
{
    const bool isMetric = units == Units::Metric;
    ListedActivity activity = row.activity;
    ActivitySummary& summary = activity.summary;
    if (row.distance) {
        summary.distanceM = *row.distance * metresPerDistanceUnit(units);
    }
    if (row.ascent) {
        summary.ascentM =
            plausible::within({0, maxClimbMps * summary.elapsedS}, *row.ascent * (isMetric ? 1 : metresPerFoot));
    }
    if (row.temperature) {
        summary.avgTemperatureC =
            plausible::within(plausible::temperatureC, isMetric ? *row.temperature : (*row.temperature - 32) / 1.8);
    }
    return activity;
}

class ActivityTableReader {
    Q_DECLARE_TR_FUNCTIONS(ActivityTable)

public:
    ActivityTableReader(Table& table, ActivityColumns columns)
        : m_table(table)
        , m_columns(std::move(columns))
    {
    }

    Result<FileContents> read(const ReadOptions& options) &&
    {
        // Each row is kept under the header.
        if (table::csvLine(m_table.header()).size() * std::ssize(m_table.rows()) > maxTableBytes) {
            return fail(ErrorCode::TooLarge, tr("The table's header is too long for so many rows. Delete the columns "
                                                "that Garmin did not write, or split the table."));
        }
        const auto statedOrder = fromKey<DateOrder>(stated(dateOrderName));
        m_contents.question =
            m_table.settleDateOrder(m_columns.date, statedOrder ? statedOrder : options.dateOrder, Table::Spacing::Any);
        if (m_contents.question) {
            return std::move(m_contents);
        }
        settleDecimalMark();
        for (const table::Row& row : m_table.rows()) {
            // Earlier versions kept such rows, and theirs must still read.
            if (!m_isKeptRow && Table::text(row, m_columns.type).contains(QChar::ReplacementCharacter)) {
                m_table.warnOfCell(row, m_columns.type, tr("Row %1 was left out: “%3” under “%2” cannot be read."));
            } else if (auto read = readActivityRow(m_table, m_columns, row)) {
                m_rows.push_back(std::move(*read));
            }
        }
        const auto statedUnits = fromKey<Units>(stated(unitsName));
        const auto units = statedUnits ? statedUnits : settleUnits(options);
        m_contents.hasDoubtfulUnits = m_contents.hasDoubtfulUnits || m_isKeptRow;
        if (!units) {
            return std::move(m_contents);
        }
        // A kept row stays the same bytes, whatever its own date proves.
        const DateOrder order = statedOrder && m_table.rows().size() == 1 ? *statedOrder : m_table.dateOrder();
        for (const ActivityRow& row : m_rows) {
            ListedActivity& activity = m_contents.listed.emplace_back(inMetres(row, *units));
            activity.original = originalOf(*row.row, *units, order);
            if (options.dateOrder && !m_isKeptRow) {
                const bool isDayFirst = m_table.dateOrder() == DateOrder::DayFirst;
                for (const Units each : allOf<Units>()) {
                    activity.misdatedOriginals
                        << originalOf(*row.row, each, isDayFirst ? DateOrder::MonthFirst : DateOrder::DayFirst);
                }
            }
        }
        noteUnknownTypes();
        warnOfYardPools(*units);
        return m_table.finish(std::move(m_contents));
    }

private:
    [[nodiscard]] QString stated(const char* name) const
    {
        return m_table.rows().empty() ? QString() : Table::text(m_table.rows().front(), m_table.column(name));
    }

    void settleDecimalMark()
    {
        if (m_table.column(decimalMarkName)) {
            m_table.setDecimalMark(table::provenDecimalMark(stated(decimalMarkName)));
        } else {
            m_table.settleDecimalMark({m_columns.distance, m_columns.strideLength, m_columns.aerobicEffect,
                                       m_columns.minTemperature, m_columns.maxTemperature});
        }
    }

    /// Without a result, there is a question.
    std::optional<Units> settleUnits(const ReadOptions& options)
    {
        const auto example =
            std::ranges::find_if(m_rows, [](const ActivityRow& row) { return row.distance.has_value(); });
        const auto evident = evidentUnits(m_rows);
        if (options.units) {
            if (evident && evident != options.units) {
                m_contents.warnings << tr(
                    "The table was read in the units that you named, but its own figures point to "
                    "the other ones.");
            }
            return options.units;
        }
        if (evident) {
            m_contents.notes << (evident == Units::Metric
                                     ? tr("Read in kilometres, metres and °C, as the table's own figures show.")
                                     : tr("Read in miles, feet and °F, as the table's own figures show."));
            return evident;
        }
        if (example == m_rows.end()) {
            return options.fallbackUnits.value_or(Units::Metric);
        }
        if (options.fallbackUnits) {
            m_contents.hasDoubtfulUnits = true;
            m_contents.notes << (options.fallbackUnits == Units::Metric
                                     ? tr("The table states no units, so it was read in those of your settings: "
                                          "kilometres, metres and °C.")
                                     : tr("The table states no units, so it was read in those of your settings: miles, "
                                          "feet and °F."));
        } else {
            const table::Row& row = *example->row;
            m_contents.question = {TableQuestion::Topic::Units,
                                   tr("The table states no units. Row %1 has a distance of %2 in %3.")
                                       .arg(QString::number(row.number), Table::text(row, m_columns.distance),
                                            Table::text(row, m_columns.time))};
        }
        return options.fallbackUnits;
    }

    [[nodiscard]] QByteArray originalOf(const table::Row& row, Units units, DateOrder order) const
    {
        QStringList header = m_table.header();
        QStringList cells = row.cells;
        const auto state = [&](const char* name, const QString& value) {
            if (const Column column = m_table.column(name)) {
                cells[*column] = value;
            } else {
                header << name;
                cells << value;
            }
        };
        const auto mark = m_table.decimalMark();
        state(unitsName, keyOf(units));
        state(decimalMarkName, mark == DecimalMark::Comma ? "0,5" : mark ? "0.5" : "");
        state(dateOrderName, keyOf(order));
        return table::csvLine(header) + table::csvLine(cells);
    }

    void noteUnknownTypes()
    {
        for (const ActivityRow& row : m_rows) {
            if (!row.isTypeKnown) {
                m_table.noteUnknownType(row.row->cells[*m_columns.type]);
            }
        }
    }

    /// A pool's distance is in that pool's own unit, and its pace is by 100 of the same, so no cell tells which it is.
    void warnOfYardPools(Units units)
    {
        const auto isPoolSwim = [](const ActivityRow& row) {
            return row.activity.summary.surface == Surface::Pool && row.activity.summary.distanceM;
        };
        if (units == Units::Imperial && std::ranges::any_of(m_rows, isPoolSwim)) {
            m_contents.warnings << tr("Pool swims were read in metres, which is 9% too long for a pool in yards: the "
                                      "table does not say which it was. A swim's own file has the true distance.");
        }
    }

    Table& m_table;
    ActivityColumns m_columns;
    bool m_isKeptRow = m_table.column(unitsName).has_value();
    std::vector<ActivityRow> m_rows;
    FileContents m_contents;
};

} // namespace

bool isActivityTable(const Table& firstRows)
{
    return activityColumnsOf(firstRows).has_value();
}

Result<FileContents> readActivityTable(Table& table, const ReadOptions& options)
{
    return ActivityTableReader(table, activityColumnsOf(table).value()).read(options);
}

} // namespace debrief::formats::garmin
