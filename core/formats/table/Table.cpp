#include "formats/table/Table.h"

#include <algorithm>
#include <set>

namespace debrief::formats::table {
namespace {

/// Whether the dates, read one way, follow each other day by day.
bool areConsecutive(const std::vector<WrittenDate>& dates, QDate WrittenDate::*reading)
{
    std::set<QDate> days;
    for (const WrittenDate& date : dates) {
        days.insert(date.*reading);
    }
    return days.size() >= 3 && days.begin()->daysTo(*days.rbegin()) + 1 == std::ssize(days);
}

} // namespace

Table::Table(QStringList header, std::vector<Row> rows)
    : m_header(std::move(header))
{
    const auto trim = [](QStringList& cells, qsizetype least) {
        while (cells.size() > least && cells.back().isEmpty()) {
            cells.removeLast();
        }
    };
    const qsizetype widest = m_header.size();
    trim(m_header, 0);
    for (QString& name : m_header) {
        name.truncate(longestName);
        m_keys << keyOfName(name);
    }
    for (Row& row : rows) {
        trim(row.cells, m_header.size());
        if (row.cells.size() < m_header.size() || row.cells.size() > widest) {
            warn(tr("Row %1 was left out: it has %n cell(s), and the header has %2.", nullptr,
                    static_cast<int>(row.cells.size()))
                     .arg(row.number)
                     .arg(m_header.size()));
            continue;
        }
        row.cells.resize(m_header.size());
        // Exports that were joined by hand repeat their header.
        if (row.cells != m_header) {
            m_rows.push_back(std::move(row));
        }
    }
}

std::vector<qsizetype> Table::columns(const char* names) const
{
    // The same few names are asked of every file that may be a table.
    thread_local QHash<QByteArray, QStringList> keysByNames;
    QStringList& wanted = keysByNames[names];
    if (wanted.isEmpty()) {
        wanted = QString::fromUtf8(names).split(u'|');
        std::ranges::transform(wanted, wanted.begin(), keyOfName);
    }
    std::vector<qsizetype> found;
    for (qsizetype i = 0; i < m_keys.size(); ++i) {
        if (wanted.contains(m_keys[i])) {
            found.push_back(i);
        }
    }
    return found;
}

Column Table::column(const char* names) const
{
    const std::vector<qsizetype> found = columns(names);
    return found.empty() ? std::nullopt : Column(found.front());
}

void Table::settleDecimalMark(const std::vector<Column>& numeric)
{
    std::set<DecimalMark> proven;
    for (const Row& row : m_rows) {
        for (const Column& each : numeric) {
            if (const auto mark = provenDecimalMark(text(row, each))) {
                proven.insert(*mark);
            }
        }
    }
    m_decimalMark = proven.size() == 1 ? std::optional(*proven.begin()) : std::nullopt;
}

std::optional<TableQuestion> Table::settleDateOrder(Column dates, std::optional<DateOrder> told, Spacing spacing)
{
    std::vector<WrittenDate> written;
    std::set<DateOrder> proven;
    const Row* doubtful = nullptr;
    for (const Row& row : m_rows) {
        const WrittenDate each = parseDate(text(row, dates));
        if (each.dayFirst.isValid() != each.monthFirst.isValid()) {
            proven.insert(each.dayFirst.isValid() ? DateOrder::DayFirst : DateOrder::MonthFirst);
        } else if (each.isValid()) {
            written.push_back(each);
        }
        doubtful = doubtful == nullptr && each.isAmbiguous() ? &row : doubtful;
    }
    if (proven.empty() && !told && spacing == Spacing::Daily) {
        if (areConsecutive(written, &WrittenDate::dayFirst)) {
            proven.insert(DateOrder::DayFirst);
        } else if (areConsecutive(written, &WrittenDate::monthFirst)) {
            proven.insert(DateOrder::MonthFirst);
        }
    }
    const auto order = proven.size() == 1 ? std::optional(*proven.begin()) : told;
    m_dateOrder = order.value_or(DateOrder::DayFirst);
    if (order || doubtful == nullptr) {
        return std::nullopt;
    }
    const WrittenDate example = parseDate(text(*doubtful, dates));
    const auto spelt = [](QDate day) { return QLocale().toString(day, tr("d MMMM yyyy")); };
    return TableQuestion{TableQuestion::Topic::DateOrder,
                         tr("The date “%2” in row %1 can be %3 or %4, and the other dates do not say which.")
                             .arg(QString::number(doubtful->number), quotable(text(*doubtful, dates)),
                                  spelt(example.dayFirst), spelt(example.monthFirst))};
}

QString Table::text(const Row& row, Column column)
{
    return column && !isBlank(row.cells[*column]) ? row.cells[*column] : QString();
}

std::optional<double> Table::number(const Row& row, Column column, Magnitude magnitude)
{
    const QString cell = text(row, column);
    if (cell.isEmpty()) {
        return std::nullopt;
    }
    const auto value = parseNumber(cell, m_decimalMark, magnitude);
    if (!value) {
        warnOfCell(row, column, tr("Row %1: “%3” under “%2” is not a number, and counts as missing."));
    }
    return value;
}

std::optional<Table::WallClock> Table::date(const Row& row, Column column)
{
    const WrittenDate written = parseDate(text(row, column));
    if (!written.isValid()) {
        warnOfCell(row, column, tr("Row %1 was left out: “%3” under “%2” is not a date such as 2026-03-14."));
        return std::nullopt;
    }
    const bool isDayFirst = written.isAmbiguous() ? m_dateOrder == DateOrder::DayFirst : written.dayFirst.isValid();
    return WallClock{isDayFirst ? written.dayFirst : written.monthFirst, written.time};
}

std::optional<Table::WallClock> Table::dateAndTime(const Row& row, Column column)
{
    const auto clock = date(row, column);
    if (clock && !clock->time.isValid()) {
        warnOfCell(row, column, tr("Row %1 was left out: “%3” under “%2” has no time of day."));
        return std::nullopt;
    }
    return clock;
}

void Table::warnOfCell(const Row& row, Column column, const QString& sentence)
{
    warn(sentence.arg(QString::number(row.number), quotable(m_header[*column]), quotable(row.cells[*column])));
}

void Table::warnOfRange(const Row& row, Column column)
{
    warnOfCell(row, column, tr("Row %1: “%3” under “%2” is out of range, and counts as missing."));
}

void Table::warn(const QString& sentence)
{
    constexpr int mostWarnings = 10;
    if (++m_warningCount <= mostWarnings) {
        m_warnings << sentence;
    }
}

void Table::noteUnknownType(const QString& type)
{
    constexpr std::size_t mostNamed = 10;
    if (m_unknownTypes.size() < mostNamed) {
        m_unknownTypes.insert(quotable(type));
    }
}

Result<FileContents> Table::finish(FileContents contents) const
{
    const bool isEmpty = contents.listed.empty() && contents.wellness.empty();
    if (isEmpty && !m_warnings.isEmpty()) {
        return fail(ErrorCode::Damaged, tr("No row of the table could be read. %1").arg(m_warnings.front()));
    }
    if (isEmpty) {
        contents.skipReason = tr("The table holds no values that Debrief uses.");
    }
    if (!m_unknownTypes.empty()) {
        contents.notes << QCoreApplication::translate(
                              "ActivityTable",
                              "These activity types count as “other”, which adds load and gets no coaching: %1.")
                              .arg(QLocale().createSeparatedList({m_unknownTypes.begin(), m_unknownTypes.end()}));
    }
    contents.warnings << m_warnings;
    if (const auto unnamed = static_cast<int>(m_warningCount - m_warnings.size()); unnamed > 0) {
        contents.warnings << tr("The table has %n more such fault(s).", nullptr, unnamed);
    }
    return contents;
}

QString quotable(const QString& cell)
{
    constexpr qsizetype longest = 40;
    return cell.size() > longest ? cell.left(longest).simplified() + u'…' : cell.simplified();
}

} // namespace debrief::formats::table
