#pragma once

#include "formats/Formats.h"
#include "formats/table/Cells.h"
#include "formats/table/Csv.h"

#include <QCoreApplication>

#include <set>

namespace debrief::formats::table {

/// Without a value where the table lacks the column; its cells then read as missing.
using Column = std::optional<qsizetype>;

/// A header and the rows below it. A cell that cannot be read is missing, and leaves a warning that names it.
class Table {
    Q_DECLARE_TR_FUNCTIONS(Table)

public:
    /// Leaves out, with a warning, each row whose cells do not line up with the header.
    Table(QStringList header, std::vector<Row> rows);

    [[nodiscard]] const QStringList& header() const { return m_header; }
    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }

    /// The columns with one of these whole names, which "|" separates, from left to right.
    [[nodiscard]] std::vector<qsizetype> columns(const char* names) const;
    [[nodiscard]] Column column(const char* names) const;
    /// For a header in a language that is not known. Counts from 0.
    [[nodiscard]] Column columnAt(qsizetype index) const { return index < m_header.size() ? Column(index) : Column(); }

    /// Takes the mark that the cells of these columns prove, if they agree.
    void settleDecimalMark(const std::vector<Column>& numeric);
    void setDecimalMark(std::optional<DecimalMark> mark) { m_decimalMark = mark; }
    [[nodiscard]] std::optional<DecimalMark> decimalMark() const { return m_decimalMark; }

    enum class Spacing { Any, Daily };

    /// Decides how to read 3/4/2026: by the other dates, else as `told`. Gives a question where neither says.
    [[nodiscard]] std::optional<TableQuestion> settleDateOrder(Column dates, std::optional<DateOrder> told,
                                                               Spacing spacing);
    [[nodiscard]] DateOrder dateOrder() const { return m_dateOrder; }

    /// Empty for a blank cell.
    [[nodiscard]] static QString text(const Row& row, Column column);
    [[nodiscard]] std::optional<double> number(const Row& row, Column column, Magnitude magnitude = Magnitude::Small);

    struct WallClock {
        QDate day;
        QTime time; ///< Invalid where the cell has none.
    };

    /// Where there is none, the warning says that the row is left out.
    [[nodiscard]] std::optional<WallClock> date(const Row& row, Column column);

    /// The same for a start, which also needs its time of day.
    [[nodiscard]] std::optional<WallClock> dateAndTime(const Row& row, Column column);

    /// `sentence` takes the row's number, the column's name and the cell as %1, %2 and %3.
    void warnOfCell(const Row& row, Column column, const QString& sentence);
    void warnOfRange(const Row& row, Column column);
    void warn(const QString& sentence);

    /// Names activity types that have no sport, in one note for the table.
    void noteUnknownType(const QString& type);

    /// Adds the warnings and that note. Fails with the first of them where they cost everything.
    [[nodiscard]] Result<FileContents> finish(FileContents contents) const;

private:
    QStringList m_header;
    QStringList m_keys;
    std::vector<Row> m_rows;
    std::optional<DecimalMark> m_decimalMark;
    DateOrder m_dateOrder = DateOrder::DayFirst;
    QStringList m_warnings;
    int m_warningCount = 0;
    std::set<QString> m_unknownTypes;
};

/// A cell as a message quotes it: on one line, and not too long.
[[nodiscard]] QString quotable(const QString& cell);

} // namespace debrief::formats::table
