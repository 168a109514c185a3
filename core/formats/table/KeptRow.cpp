#include "formats/table/KeptRow.h"

namespace debrief::formats::table {
namespace {

double toATenth(double value)
{
    return std::round(10 * value) / 10;
}

} // namespace

void KeptRow::add(const char* name, const QString& text)
{
    m_header << QString::fromUtf8(name);
    m_cells << text;
}

std::optional<double> KeptRow::add(const char* name, std::optional<double> value)
{
    add(name, value ? QString::number(toATenth(*value), 'f', 1) : QString());
    return value ? std::optional(toATenth(*value)) : std::nullopt;
}

void KeptRow::add(const char* name, const Table::WallClock& clock)
{
    add(name, clock.day.toString(Qt::ISODate) + u' ' + clock.time.toString(Qt::ISODate));
}

std::optional<double> amountIn(Table& table, const Row& row, Column column, ValueRange range)
{
    constexpr double thousand = 1000;
    const auto read = table.number(row, column, range.high > thousand ? Magnitude::Large : Magnitude::Small);
    const double value = toATenth(read.value_or(0));
    if (value != 0 && !range.contains(value)) {
        table.warnOfRange(row, column);
    }
    return value != 0 && range.contains(value) ? std::optional(value) : std::nullopt;
}

} // namespace debrief::formats::table
