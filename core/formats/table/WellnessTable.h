#pragma once

#include "formats/table/Table.h"

#include <span>

/// wellness.csv: `date`, and any of the keys of WellnessField. An `origin` column keeps a day's origin.
namespace debrief::formats::table {

[[nodiscard]] bool isWellnessTable(const Table& firstRows);
[[nodiscard]] Result<FileContents> readWellnessTable(Table& table, const ReadOptions& options);

/// Reading it gives the same days back, with their origins and sleep stages.
[[nodiscard]] QByteArray writeWellnessTable(std::span<const WellnessDay> days);

/// Sets a value from a cell, or warns that no person can have it. A zero in such a place means "no reading".
void setFromCell(WellnessDay& day, WellnessField field, std::optional<double> value, Table& table, const Row& row,
                 Column column);

} // namespace debrief::formats::table
