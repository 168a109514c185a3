#pragma once

#include "formats/table/Table.h"

namespace debrief::formats::oura {

/// The sleep periods of the Membership Hub's export: sleepmodel.csv, once oura_sleep.csv.
[[nodiscard]] bool isPeriodTable(const table::Table& firstRows);
[[nodiscard]] Result<FileContents> readPeriodTable(table::Table& table, const ReadOptions& options);

/// The trends of Oura on the Web, with a row a day and whichever columns the athlete ticked.
[[nodiscard]] bool isTrendTable(const table::Table& firstRows);
[[nodiscard]] Result<FileContents> readTrendTable(table::Table& table, const ReadOptions& options);

} // namespace debrief::formats::oura
