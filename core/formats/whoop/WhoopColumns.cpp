#include "formats/whoop/WhoopColumns.h"

#include "formats/Limits.h"

#include <QRegularExpression>

namespace debrief::formats::whoop {

bool isTranslated(const table::Table& table)
{
    const auto namesAZone = [](const table::Row& row) { return offsetOfZone(row.cells[2]).has_value(); };
    return table.header().size() > 2 && !table.column("Cycle timezone") && !offsetOfZone(table.header()[2]) &&
           std::ranges::any_of(table.rows(), namesAZone) && holdsDates(table, 0);
}

table::Column find(const table::Table& table, const WhoopColumn& wanted)
{
    const table::Column named = table.column(wanted.names);
    return named || !wanted.position || !isTranslated(table) ? named : table.columnAt(*wanted.position);
}

bool holdsDates(const table::Table& table, table::Column column)
{
    const auto cellOf = [&](const table::Row& row) { return table::Table::text(row, column); };
    const auto first = std::ranges::find_if_not(table.rows(), &QString::isEmpty, cellOf);
    return first != table.rows().end() && table::parseDate(cellOf(*first)).isValid();
}

std::optional<int> offsetOfZone(const QString& cell)
{
    static const QRegularExpression zone(QStringLiteral(R"(^(?:UTC|GMT)(?:Z?|([-+])(\d\d?)(?::?([0-5]\d))?)$)"));
    const QRegularExpressionMatch match = zone.match(cell);
    const int offsetS = (match.captured(2).toInt() * 60 + match.captured(3).toInt()) * 60;
    if (!match.hasMatch() || offsetS > maxUtcOffsetS) {
        return std::nullopt;
    }
    return match.captured(1) == u"-" ? -offsetS : offsetS;
}

} // namespace debrief::formats::whoop
