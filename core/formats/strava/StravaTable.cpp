#include "formats/strava/StravaTable.h"

#include "domain/CorrectionFields.h"
#include "domain/Lengths.h"
#include "domain/Utc.h"
#include "formats/Plausible.h"
#include "formats/SportWords.h"
#include "formats/strava/StravaColumns.h"
#include "formats/table/KeptRow.h"

#include <QRegularExpression>

namespace debrief::formats::strava {
namespace {

using table::Row;
using table::Table;

/// Such as "Morning Run", which says less than any title from the watch.
bool isStockTitle(const QString& title)
{
    static const QRegularExpression stock(
        QStringLiteral("^(Morning|Lunch|Afternoon|Evening|Night) (Trail |Virtual |Weight "
                       ")?(Run|Ride|Swim|Walk|Hike|Workout|Training)$|"
                       "^\\S+ (am (Morgen|Mittag|Nachmittag|Abend)|in der Nacht)$|^(Morgen|Mittags|Abend|Nacht)lauf$|"
                       "^Carrera (de mañana|de tarde|de noche|por la (mañana|tarde|noche)|a la hora del almuerzo)$|"
                       "^Course à pied (le matin|le midi|dans l'après-midi|en soirée|de nuit)$|"
                       "^(朝|昼|午後|夕方|夜)の(ランニング|ライド|ウォーキング)$"));
    return stock.match(title).hasMatch();
}

class StravaListReader {
    Q_DECLARE_TR_FUNCTIONS(StravaTable)

public:
    explicit StravaListReader(Table& table)
        : m_table(table)
        , m_columns(stravaColumnsOf(table).value())
    {
    }

    Result<FileContents> read(const ReadOptions& options) &&
    {
        m_contents.question = m_table.settleDateOrder(m_columns.date, options.dateOrder, Table::Spacing::Any);
        if (m_contents.question) {
            return std::move(m_contents);
        }
        m_table.settleDecimalMark({m_columns.distanceM, m_columns.movingS, m_columns.ascentM, m_columns.avgHeartRate});
        for (const Row& row : m_table.rows()) {
            if (const auto start = m_table.dateAndTime(row, m_columns.date)) {
                readRow(row, *start);
            }
        }
        return m_table.finish(std::move(m_contents));
    }

private:
    void readRow(const Row& row, const Table::WallClock& start)
    {
        const auto elapsedS = table::amountIn(m_table, row, m_columns.elapsedS, plausible::durationS);
        const auto movingS = table::amountIn(m_table, row, m_columns.movingS, plausible::durationS);
        if (!elapsedS && !movingS) {
            m_table.warnOfCell(row, m_columns.elapsedS, tr("Row %1 was left out: “%3” under “%2” is no duration."));
            return;
        }
        table::KeptRow kept;
        const auto keepText = [&](const char* name, table::Column column) {
            QString text = Table::text(row, column);
            kept.add(name, text);
            return text;
        };
        const QString id = keepText("Activity ID", m_columns.id);
        kept.add("Activity Date", start);
        const QString type = keepText("Activity Type", m_columns.type);
        const auto known = sportOfType(type);
        if (!known && !type.isEmpty()) {
            m_table.noteUnknownType(type);
        }
        const NamedSport sport = known.value_or(NamedSport{});
        ListedActivity activity{.summary = {.sport = sport.sport,
                                            .surface = sport.surface,
                                            .name = cleanName(keepText("Activity Name", m_columns.name)),
                                            .device = QStringLiteral("Strava"),
                                            .startUnixS = QDateTime(start.day, start.time, utcZone).toSecsSinceEpoch(),
                                            .timerS = movingS ? *movingS : *elapsedS,
                                            .elapsedS = *std::max(elapsedS, movingS)},
                                .isMotorAssisted = sport.isMotorAssisted};
        keepTotals(row, activity, kept);

        QStringList notes{keepText("Activity Description", m_columns.description),
                          keepText("Activity Private Note", m_columns.privateNote)};
        notes.removeAll(QString());
        const QString gear = keepText("Activity Gear", m_columns.gear);
        const QString competition = keepText("Competition", m_columns.competition);
        const ActivitySummary& summary = activity.summary;
        activity.remarks = {.entryKey = id + u'@' + QString::number(summary.startUnixS),
                            .title = isStockTitle(summary.name) ? QString() : summary.name,
                            .note = notes.join(u'\n').left(longestNote),
                            .shoe = isOnFoot(sport.sport) ? cleanName(gear.left(longestShoeName)) : QString(),
                            .isRace = isCoached(sport.sport) && table::isYes(competition)};
        // It tells the row from other tables. The file itself is found by its time.
        kept.add("Filename", QString());
        activity.original = kept.bytes();
        m_contents.hasDoubtfulUnits = kept.header() == m_table.header();
        m_contents.listed.push_back(std::move(activity));
    }

    void keepTotals(const Row& row, ListedActivity& activity, table::KeptRow& kept)
    {
        ActivitySummary& summary = activity.summary;
        const auto keep = [&](const char* name, table::Column column, ValueRange range) {
            return kept.add(name, table::amountIn(m_table, row, column, range));
        };
        kept.add("Elapsed Time", summary.elapsedS);
        kept.add("Moving Time", summary.timerS);
        kept.add("Distance", QString());
        summary.distanceM = kept.add("Distance", distanceOfRow(row, summary));
        summary.ascentM = keep("Elevation Gain", m_columns.ascentM, {0, maxClimbMps * summary.elapsedS});
        summary.avgHeartRateBpm = keep("Average Heart Rate", m_columns.avgHeartRate, plausible::heartRateBpm);
        summary.maxHeartRateBpm = keep("Max Heart Rate", m_columns.maxHeartRate, plausible::heartRateBpm);
        activity.rating.effort = keep("Perceived Exertion", m_columns.effort, effortRange);
    }

    std::optional<double> distanceOfRow(const Row& row, const ActivitySummary& summary)
    {
        const ValueRange reachM{1, std::floor(maxSpeedMps * summary.elapsedS)};
        const bool isSwim = summary.sport == Sport::Swimming;
        // Its spelling is the language's, whatever the other columns' is.
        const auto shown = table::parseNumber(Table::text(row, m_columns.shownDistance), std::nullopt,
                                              isSwim ? table::Magnitude::Large : table::Magnitude::Small);
        if (const auto metres = table::amountIn(m_table, row, m_columns.distanceM, {0, reachM.high})) {
            // The two have one name, so only their size tells where they have changed places.
            return plausible::within(reachM, shown > 500 * *metres ? shown : metres);
        }
        constexpr double longestSwimKm = 24;
        const bool isInMetres = isSwim && shown > longestSwimKm;
        return plausible::within(reachM, shown.value_or(0) * (isInMetres ? 1 : metresPerKm));
    }

    Table& m_table;
    StravaColumns m_columns;
    FileContents m_contents{.origin = Origin::StravaFile};
};

} // namespace

Result<FileContents> readActivityList(Table& table, const ReadOptions& options)
{
    return StravaListReader(table).read(options);
}

} // namespace debrief::formats::strava
