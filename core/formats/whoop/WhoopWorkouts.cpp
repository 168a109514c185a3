#include "domain/Utc.h"
#include "formats/Plausible.h"
#include "formats/SportWords.h"
#include "formats/table/KeptRow.h"
#include "formats/whoop/WhoopColumns.h"
#include "formats/whoop/WhoopTables.h"

#include <QRegularExpression>

namespace debrief::formats::whoop {
namespace {

using table::Column;
using table::Row;
using table::Table;

constexpr WhoopColumn workoutStartColumn{"Workout start time|Startzeit des Trainings", 3};
constexpr WhoopColumn workoutMinutesColumn{"Duration (min)|Dauer (Min.)", 5};

/// Whoop lists what the athlete does to recover among the workouts.
bool isRestingActivity(const QString& type)
{
    static const QRegularExpression words(
        QStringLiteral("sauna|steam|dampf|m[eé]dita|massa|masaje|icebath|eisbad|coldshower|hottub|compression|therap"));
    return words.match(table::keyOfName(type)).hasMatch();
}

class WhoopWorkoutReader {
    Q_DECLARE_TR_FUNCTIONS(WhoopTables)

public:
    explicit WhoopWorkoutReader(Table& table)
        : m_table(table)
    {
    }

    Result<FileContents> read(const ReadOptions& options) &&
    {
        m_contents.question = m_table.settleDateOrder(m_start, options.dateOrder, Table::Spacing::Any);
        if (m_contents.question) {
            return std::move(m_contents);
        }
        m_table.settleDecimalMark({m_minutes, m_distance});
        int restingCount = 0;
        for (const Row& row : m_table.rows()) {
            if (isRestingActivity(Table::text(row, m_type))) {
                ++restingCount;
            } else if (const auto start = m_table.dateAndTime(row, m_start)) {
                readRow(row, *start);
            }
        }
        if (restingCount > 0) {
            m_contents.notes << tr("Left out as no training, such as sauna or meditation: %1.").arg(restingCount);
        }
        return m_table.finish(std::move(m_contents));
    }

private:
    void readRow(const Row& row, const Table::WallClock& start)
    {
        table::KeptRow kept;
        const auto keep = [&](const char* name, Column column, ValueRange range) {
            return kept.add(name, table::amountIn(m_table, row, column, range));
        };
        const auto minutes = keep("Duration (min)", m_minutes, {0, maxActivityS / secondsPerMinute});
        if (!minutes) {
            m_table.warnOfCell(
                row, m_minutes,
                QCoreApplication::translate("StravaTable", "Row %1 was left out: “%3” under “%2” is no duration."));
            return;
        }
        const QString type = Table::text(row, m_type);
        const auto known = sportOfType(type);
        if (!known && !type.isEmpty()) {
            m_table.noteUnknownType(type);
        }
        const NamedSport sport = known.value_or(NamedSport{});
        const QString zone = Table::text(row, m_zone);
        const auto offsetS = offsetOfZone(zone);
        const QDateTime at = offsetS ? timeAtOffset(start.day, start.time, *offsetS) : QDateTime(start.day, start.time);
        if (!at.isValid()) {
            m_table.warnOfRange(row, m_start);
            return;
        }
        kept.add("Workout start time", start);
        kept.add("Cycle timezone", zone);
        kept.add("Activity name", type);
        const double durationS = *minutes * secondsPerMinute;
        const ActivitySummary summary{.sport = sport.sport,
                                      .surface = sport.surface,
                                      .name = sport.sport == Sport::Other ? cleanName(type) : QString(),
                                      .device = QStringLiteral("Whoop"),
                                      .startUnixS = at.toSecsSinceEpoch(),
                                      .utcOffsetS = offsetS,
                                      .timerS = durationS,
                                      .elapsedS = durationS,
                                      .distanceM = keep("Distance (meters)", m_distance, {0, maxSpeedMps * durationS}),
                                      .avgHeartRateBpm =
                                          keep("Average HR (bpm)", m_avgHeartRate, plausible::heartRateBpm),
                                      .maxHeartRateBpm = keep("Max HR (bpm)", m_maxHeartRate, plausible::heartRateBpm)};
        m_contents.listed.push_back(
            {.original = kept.bytes(), .summary = summary, .isMotorAssisted = sport.isMotorAssisted});
    }

    Table& m_table;
    Column m_zone = find(m_table, {"Cycle timezone|Zeitzone des Zyklus", 2});
    Column m_start = find(m_table, workoutStartColumn);
    Column m_minutes = find(m_table, workoutMinutesColumn);
    Column m_type = find(m_table, {"Activity name|Name der Aktivität", 6});
    Column m_maxHeartRate = find(m_table, {"Max HR (bpm)|Max HF (Schläge pro Minute)", 9});
    Column m_avgHeartRate = find(m_table, {"Average HR (bpm)|Durchschnittliche HF (Schläge pro Minute)", 10});
    Column m_distance = find(m_table, {"Distance (meters)", 17});
    FileContents m_contents{.origin = Origin::WhoopFile};
};

} // namespace

bool isWorkoutTable(const Table& firstRows)
{
    if (firstRows.column(workoutStartColumn.names)) {
        return find(firstRows, workoutMinutesColumn).has_value();
    }
    // sleeps.csv also has two times after the zone, but then only numbers, where this one names the activity.
    const auto namesAnActivity = [&](const Row& row) {
        const QString cell = Table::text(row, firstRows.columnAt(6));
        return !cell.isEmpty() && cell.front().isLetter();
    };
    return holdsDates(firstRows, find(firstRows, workoutStartColumn)) &&
           std::ranges::any_of(firstRows.rows(), namesAnActivity);
}

Result<FileContents> readWorkoutTable(Table& table, const ReadOptions& options)
{
    return WhoopWorkoutReader(table).read(options);
}

} // namespace debrief::formats::whoop
