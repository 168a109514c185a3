#pragma once

#include "formats/garmin/ActivityColumns.h"

namespace debrief::formats::garmin {

/// One row of Activities.csv, with the values that follow the account's units still as they were written.
struct ActivityRow {
    const table::Row* row = nullptr;
    ListedActivity activity;
    std::optional<double> distance; ///< Kilometres or miles. A distance in metres is in the summary already.
    std::optional<double> ascent;
    std::optional<double> temperature;
    std::optional<double> metresByStride; ///< Steps times their length, which is in metres in every account.
    bool isTypeKnown = true;
};

/// Nothing, and a warning, for a row without a start or a time.
[[nodiscard]] std::optional<ActivityRow> readActivityRow(table::Table& table, const ActivityColumns& columns,
                                                         const table::Row& row);

} // namespace debrief::formats::garmin
