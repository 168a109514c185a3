#pragma once

#include "formats/table/Table.h"

/// The table that "Export" gives in Garmin Connect's sleep report, with a row a night.
namespace debrief::formats::garmin {

[[nodiscard]] bool isSleepTable(const table::Table& firstRows);
[[nodiscard]] Result<FileContents> readSleepTable(table::Table& table, const ReadOptions& options);

} // namespace debrief::formats::garmin
