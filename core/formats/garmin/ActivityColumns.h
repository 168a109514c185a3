#pragma once

#include "formats/table/Table.h"

namespace debrief::formats::garmin {

/// Where the values of Activities.csv stand.
struct ActivityColumns {
    table::Column type;
    table::Column date;
    table::Column title;
    table::Column distance;
    table::Column calories;
    table::Column time;
    table::Column avgHeartRate;
    table::Column maxHeartRate;
    table::Column movingTime;
    table::Column elapsedTime;
    table::Column ascent;
    table::Column strideLength;
    table::Column steps;
    table::Column aerobicEffect;
    table::Column avgPower;
    table::Column normalizedPower;
    table::Column groundContact;
    table::Column minTemperature;
    table::Column maxTemperature;
    std::vector<qsizetype> cadences; ///< A list of mixed sports puts a run's under a ride's name, and repeats names.
};

/// By name in the languages that are known; the first nine, which never change places, by position in any other.
/// Nothing where this is not such a table.
[[nodiscard]] std::optional<ActivityColumns> activityColumnsOf(const table::Table& table);

} // namespace debrief::formats::garmin
