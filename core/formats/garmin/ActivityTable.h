#pragma once

#include "formats/table/Table.h"

/// Activities.csv, from "Export CSV" in Garmin Connect's list of activities.
namespace debrief::formats::garmin {

[[nodiscard]] bool isActivityTable(const table::Table& firstRows);
[[nodiscard]] Result<FileContents> readActivityTable(table::Table& table, const ReadOptions& options);

} // namespace debrief::formats::garmin
