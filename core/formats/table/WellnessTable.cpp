#include "formats/table/WellnessTable.h"

#include "formats/Hypnograms.h"

#include <algorithm>
#include <set>

namespace debrief::formats::table {
namespace {

constexpr const char* dateName = "date";
constexpr const char* originName = "origin";
constexpr const char* levelName = "training_readiness_level";
constexpr const char* bedtimeName = "bedtime";
constexpr const char* stagesName = "sleep_stages";

class WellnessReader {
    Q_DECLARE_TR_FUNCTIONS(WellnessTable)

public:
    explicit WellnessReader(Table& table)
        : m_table(table)
    {
        for (const WellnessField field : allOf<WellnessField>()) {
            m_fields.push_back(table.column(keyOf(field)));
        }
    }

    Result<FileContents> read(const ReadOptions& options)
    {
        FileContents contents{.isWellnessOfExport = m_origin.has_value()};
        contents.question = m_table.settleDateOrder(m_date, options.dateOrder, Table::Spacing::Daily);
        if (contents.question) {
            return contents;
        }
        std::set<std::pair<QDate, Origin>> seen;
        for (const Row& row : m_table.rows()) {
            auto day = dayOf(row);
            if (!day || day->isEmpty()) {
                continue;
            }
            if (!seen.insert({day->day, day->origin}).second) {
                m_table.warnOfCell(row, m_date, tr("Row %1 repeats “%3” under “%2”, and its values were taken."));
            }
            contents.wellness.push_back(std::move(*day));
        }
        if (const QStringList unread = unreadColumns(); !unread.isEmpty()) {
            contents.notes << tr("Debrief does not know these columns, and passed over them: %1.")
                                  .arg(QLocale().createSeparatedList(unread));
        }
        return m_table.finish(std::move(contents));
    }

private:
    std::optional<WellnessDay> dayOf(const Row& row)
    {
        const auto date = m_table.date(row, m_date);
        if (!date) {
            return std::nullopt;
        }
        const QString originKey = Table::text(row, m_origin);
        const auto origin = originKey.isEmpty() ? Origin::Table : fromKey<Origin>(originKey);
        if (!origin) {
            m_table.warnOfCell(row, m_origin,
                               tr("Row %1 was left out: “%3” under “%2” is no origin that Debrief knows."));
            return std::nullopt;
        }
        WellnessDay day{.day = date->day, .origin = *origin, .hypnogram = stagesOf(row)};
        if (const QString level = Table::text(row, m_level); !level.isEmpty()) {
            day.readinessLevel = fromKey<ReadinessLevel>(keyOfName(level));
            if (!day.readinessLevel) {
                m_table.warnOfCell(row, m_level,
                                   tr("Row %1: “%3” under “%2” is no known level, and counts as missing."));
            }
        }
        for (const WellnessField field : allOf<WellnessField>()) {
            const Column column = m_fields[static_cast<std::size_t>(field)];
            const bool isInHours = QLatin1String(keyOf(field)).endsWith(QLatin1String("_hours"));
            const auto hours = isInHours ? parseHours(Table::text(row, column)) : std::nullopt;
            setFromCell(day, field, hours ? hours : m_table.number(row, column), m_table, row, column);
        }
        return day;
    }

    std::optional<Hypnogram> stagesOf(const Row& row)
    {
        const QString letters = Table::text(row, m_stages);
        auto hypnogram =
            hypnogramOf(QDateTime::fromString(Table::text(row, m_bedtime), Qt::ISODate), letters, stageLetters);
        if (!hypnogram && !letters.isEmpty()) {
            m_table.warnOfCell(
                row, m_stages,
                tr("Row %1: “%3” under “%2” is not sleep stages with a bedtime, and counts as missing."));
        }
        return hypnogram;
    }

    [[nodiscard]] QStringList unreadColumns() const
    {
        std::set<Column> known{m_date, m_origin, m_level, m_bedtime, m_stages, m_table.column("created_at")};
        known.insert(m_fields.begin(), m_fields.end());
        constexpr qsizetype mostNamed = 20;
        QStringList unread;
        for (qsizetype i = 0; i < m_table.header().size() && unread.size() < mostNamed; ++i) {
            if (!known.contains(i) && !m_table.header()[i].isEmpty()) {
                unread << quotable(m_table.header()[i]);
            }
        }
        return unread;
    }

    Table& m_table;
    Column m_date = m_table.column(dateName);
    Column m_origin = m_table.column(originName);
    Column m_level = m_table.column(levelName);
    Column m_bedtime = m_table.column(bedtimeName);
    Column m_stages = m_table.column(stagesName);
    std::vector<Column> m_fields;
};

QStringList wellnessCells(const WellnessDay& day)
{
    QStringList cells{day.day.toString(Qt::ISODate), QLatin1String(keyOf(day.origin))};
    for (const std::optional<double>& value : day.values) {
        cells << (value ? QString::number(*value, 'f', QLocale::FloatingPointShortest) : QString());
    }
    cells << (day.readinessLevel ? QString::fromLatin1(keyOf(*day.readinessLevel)) : QString());
    QString bedtime;
    QString letters;
    if (const auto& hypnogram = day.hypnogram) {
        bedtime = isoTime(hypnogram->start);
        for (const SleepStage stage : hypnogram->stages) {
            letters += stageLetters[static_cast<qsizetype>(stage)];
        }
    }
    return cells << bedtime << letters;
}

} // namespace

bool isWellnessTable(const Table& firstRows)
{
    return firstRows.column(dateName) &&
           (firstRows.column(levelName) || std::ranges::any_of(allOf<WellnessField>(), [&](WellnessField field) {
                return firstRows.column(keyOf(field)).has_value();
            }));
}

Result<FileContents> readWellnessTable(Table& table, const ReadOptions& options)
{
    return WellnessReader(table).read(options);
}

QByteArray writeWellnessTable(std::span<const WellnessDay> days)
{
    QByteArray text = csvLine(QStringList{dateName, originName} + allKeys<WellnessField>() +
                              QStringList{levelName, bedtimeName, stagesName});
    for (const WellnessDay& day : days) {
        text += csvLine(wellnessCells(day));
    }
    return text;
}

void setFromCell(WellnessDay& day, WellnessField field, std::optional<double> value, Table& table, const Row& row,
                 Column column)
{
    day.set(field, value);
    if (value && *value != 0 && !day[field]) {
        table.warnOfRange(row, column);
    }
}

} // namespace debrief::formats::table
