#include "formats/garmin/ActivityRows.h"

#include "domain/Utc.h"
#include "formats/Plausible.h"
#include "formats/SportWords.h"

#include <algorithm>

namespace debrief::formats::garmin {
namespace {

using table::Column;
using table::Magnitude;
using table::Row;
using table::Table;

constexpr double typicalSpeedMps(Sport sport)
{
    return sport == Sport::Cycling ? 7 : sport == Sport::Swimming ? 0.7 : 2.5;
}

/// Of a cell's readings, which differ sixtyfold, the one nearest to what is expected.
std::optional<double> durationNear(const QString& cell, double expectedS)
{
    const std::vector<double> possible = table::possibleDurationsS(cell);
    const auto nearest =
        std::ranges::min_element(possible, {}, [&](double seconds) { return std::abs(std::log(seconds / expectedS)); });
    return nearest == possible.end() ? std::nullopt : std::optional(*nearest);
}

class ActivityRowReader {
    Q_DECLARE_TR_FUNCTIONS(ActivityTable)

public:
    ActivityRowReader(Table& table, const ActivityColumns& columns, const Row& row)
        : m_table(table)
        , m_columns(columns)
        , m_row(row)
        , m_read{.row = &row}
    {
    }

    std::optional<ActivityRow> read() &&
    {
        if (!readStart()) {
            return std::nullopt;
        }
        const auto sport = sportOfType(Table::text(m_row, m_columns.type));
        m_read.isTypeKnown = sport.has_value();
        m_summary.sport = sport.value_or(NamedSport{}).sport;
        m_summary.surface = sport.value_or(NamedSport{}).surface;
        m_read.activity.isMotorAssisted = sport && sport->isMotorAssisted;
        m_summary.name = cleanName(Table::text(m_row, m_columns.title));
        m_summary.device = QStringLiteral("Garmin Connect");
        readDistance();
        if (!readTimes()) {
            return std::nullopt;
        }
        readAverages();
        return std::move(m_read);
    }

private:
    /// The table has no zone. This computer's keeps the day and the hour that the athlete saw.
    bool readStart()
    {
        const auto start = m_table.date(m_row, m_columns.date);
        if (!start) {
            return false;
        }
        if (!start->time.isValid()) {
            m_table.warnOfCell(m_row, m_columns.date,
                               tr("Row %1 was left out: “%3” under “%2” has no time of day, without which it cannot be "
                                  "told from other workouts."));
            return false;
        }
        const std::int64_t wallS = QDateTime(start->day, start->time, utcZone).toSecsSinceEpoch();
        const auto offsetAt = [](std::int64_t unixS) { return localTime(unixS, std::nullopt).offsetFromUtc(); };
        m_summary.utcOffsetS = offsetAt(wallS - offsetAt(wallS));
        m_summary.startUnixS = wallS - *m_summary.utcOffsetS;
        return true;
    }

    void readDistance()
    {
        // Older files give these in kilometres or miles too, which leaves a small number.
        constexpr double fewestMetres = 50;
        const bool countsMetres = m_summary.sport == Sport::Swimming || m_summary.sport == Sport::Rowing ||
                                  m_summary.surface == Surface::Track;
        const auto value = positive(m_columns.distance, countsMetres ? Magnitude::Large : Magnitude::Small);
        const bool isInMetres =
            countsMetres && value >= fewestMetres && (m_summary.sport != Sport::Cycling || value >= 10 * fewestMetres);
        (isInMetres ? m_summary.distanceM : m_read.distance) = value;
    }

    /// Good to a factor of a few, which is enough to tell minutes from hours.
    [[nodiscard]] double roughDurationS() const
    {
        constexpr double secondsPerCalorie = 7;
        constexpr double metresPerUnit = 1250;
        for (const Column& witness : {m_columns.movingTime, m_columns.elapsedTime}) {
            const std::vector<double> seconds = table::possibleDurationsS(Table::text(m_row, witness));
            if (seconds.size() == 1 && seconds.front() > 0) {
                return seconds.front();
            }
        }
        if (m_summary.distanceM || m_read.distance) {
            return m_summary.distanceM.value_or(m_read.distance.value_or(0) * metresPerUnit) /
                   typicalSpeedMps(m_summary.sport);
        }
        const auto calories =
            table::parseNumber(Table::text(m_row, m_columns.calories), m_table.decimalMark(), Magnitude::Large);
        return calories > 0 ? *calories * secondsPerCalorie : secondsPerHour;
    }

    bool readTimes()
    {
        const auto timerS =
            plausible::within(plausible::durationS, durationNear(Table::text(m_row, m_columns.time), roughDurationS()));
        if (!timerS) {
            m_table.warnOfCell(m_row, m_columns.time,
                               tr("Row %1 was left out: “%3” under “%2” is not a duration such as 01:28:00."));
            return false;
        }
        const auto elapsedS = durationNear(Table::text(m_row, m_columns.elapsedTime), *timerS);
        m_summary.timerS = *timerS;
        m_summary.elapsedS = std::max(*timerS, plausible::within(plausible::durationS, elapsedS).value_or(0));
        // Some other types count metres too, which shows in a speed that cannot be.
        if (m_read.distance > maxSpeedMps * *timerS / 1000) {
            m_summary.distanceM = std::exchange(m_read.distance, std::nullopt);
        }
        if (m_summary.distanceM > maxSpeedMps * *timerS) {
            m_table.warnOfRange(m_row, m_columns.distance);
            m_summary.distanceM.reset();
        }
        return true;
    }

    void readAverages()
    {
        m_summary.avgHeartRateBpm = within(m_columns.avgHeartRate, plausible::heartRateBpm);
        m_summary.maxHeartRateBpm = within(m_columns.maxHeartRate, plausible::heartRateBpm);
        m_summary.avgPowerW = within(m_columns.avgPower, plausible::powerW);
        m_summary.aerobicEffect = within(m_columns.aerobicEffect, plausible::trainingEffect);
        m_read.activity.normalizedPowerW = within(m_columns.normalizedPower, plausible::powerW);
        m_read.activity.avgGroundContactMs = within(m_columns.groundContact, plausible::groundContactMs);
        for (const qsizetype column : m_columns.cadences) {
            if (!m_summary.avgCadencePerMin) {
                m_summary.avgCadencePerMin = within(column, plausible::cadencePerMin);
            }
        }
        m_read.ascent = m_table.number(m_row, m_columns.ascent, Magnitude::Large);

        const auto lowest = m_table.number(m_row, m_columns.minTemperature);
        const auto highest = m_table.number(m_row, m_columns.maxTemperature);
        // Older files write zeros where there was no sensor.
        if (lowest && highest && (*lowest != 0 || *highest != 0)) {
            m_read.temperature = (*lowest + *highest) / 2;
        }

        auto steps = positive(m_columns.steps, Magnitude::Large);
        if (!steps && m_summary.avgCadencePerMin) {
            steps = *m_summary.avgCadencePerMin * m_summary.timerS / secondsPerMinute;
        }
        if (const auto strideM = positive(m_columns.strideLength, Magnitude::Small); strideM && steps) {
            m_read.metresByStride = *steps * *strideM;
        }
    }

    /// Older files write zero for a missing value.
    std::optional<double> positive(Column column, Magnitude magnitude)
    {
        const auto value = m_table.number(m_row, column, magnitude);
        if (value && *value < 0) {
            m_table.warnOfRange(m_row, column);
        }
        return value > 0 ? value : std::nullopt;
    }

    std::optional<double> within(Column column, ValueRange range)
    {
        const auto value = positive(column, Magnitude::Small);
        if (value && !range.contains(*value)) {
            m_table.warnOfRange(m_row, column);
        }
        return plausible::within(range, value);
    }

    Table& m_table;
    const ActivityColumns& m_columns;
    const Row& m_row;
    ActivityRow m_read;
    ActivitySummary& m_summary = m_read.activity.summary;
};

} // namespace

std::optional<ActivityRow> readActivityRow(Table& table, const ActivityColumns& columns, const Row& row)
{
    return ActivityRowReader(table, columns, row).read();
}

} // namespace debrief::formats::garmin
