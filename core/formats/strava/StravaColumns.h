#pragma once

#include "formats/table/Table.h"

namespace debrief::formats::strava {

/// Where activities.csv has its values.
struct StravaColumns {
    table::Column id;
    table::Column date; ///< UTC.
    table::Column name;
    table::Column type;
    table::Column description;
    table::Column privateNote;
    table::Column gear;
    table::Column elapsedS;
    table::Column movingS;
    table::Column shownDistance; ///< Kilometres, or a swim's metres, spelt as the account's language does.
    table::Column distanceM;
    table::Column ascentM;
    table::Column avgHeartRate;
    table::Column maxHeartRate;
    table::Column effort;
    table::Column competition;
};

/// Nothing for another table.
[[nodiscard]] std::optional<StravaColumns> stravaColumnsOf(const table::Table& table);

[[nodiscard]] bool isActivityList(const table::Table& firstRows);

} // namespace debrief::formats::strava
