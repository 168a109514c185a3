#pragma once

#include "formats/table/Table.h"

namespace debrief::formats::table {

/// One workout of a service's list as a table of its own, in English and with plain dates and numbers. It is the same
/// bytes in each export that has the workout, whatever columns the service has added since.
class KeptRow {
public:
    void add(const char* name, const QString& text);
    /// Gives the value as it will be read again: to a tenth, which no table takes for a thousand.
    std::optional<double> add(const char* name, std::optional<double> value);
    void add(const char* name, const Table::WallClock& clock);

    [[nodiscard]] const QStringList& header() const { return m_header; }
    [[nodiscard]] QByteArray bytes() const { return csvLine(m_header) + csvLine(m_cells); }

private:
    QStringList m_header;
    QStringList m_cells;
};

/// A number that must lie in the range. Zero is how services write "none"; any other outside it gets a warning.
[[nodiscard]] std::optional<double> amountIn(Table& table, const Row& row, Column column, ValueRange range);

} // namespace debrief::formats::table
