#pragma once

#include "formats/table/Table.h"

namespace debrief::formats::strava {

/// activities.csv of Strava's export. Each row is a workout's totals with what the athlete wrote, and meets its file in
/// the store, as any other copy does.
[[nodiscard]] Result<FileContents> readActivityList(table::Table& table, const ReadOptions& options);

} // namespace debrief::formats::strava
