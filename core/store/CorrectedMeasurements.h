#pragma once

#include "domain/Workout.h"
#include "store/Database.h"

namespace debrief {

// A cache of each corrected workout's totals and figures, under a signature of all that they were worked out from.

/// The workout's recording with those totals and figures, if the stored ones have this signature.
[[nodiscard]] std::optional<Recording> loadMeasurement(Database& database, const Workout& workout,
                                                       const QByteArray& signature);
void storeMeasurement(Database& database, const Workout& workout, const QByteArray& signature);

} // namespace debrief
