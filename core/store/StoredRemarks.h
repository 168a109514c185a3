#pragma once

#include "domain/ServiceRemarks.h"
#include "domain/Workout.h"
#include "store/Database.h"

#include <map>

namespace debrief {

void storeRemarks(Database& database, const QByteArray& hash, const ServiceRemarks& remarks);
/// Empty where the recording has none.
[[nodiscard]] ServiceRemarks remarksOf(Database& database, const Recording& recording);

/// The other originals that hold the same entry, as it stood in another export.
[[nodiscard]] QByteArrayList otherVersionsOf(Database& database, const QByteArray& hash, const ServiceRemarks& remarks);

struct RecordingPlace {
    WorkoutId workoutId = 0;
    bool isListedByService = false; ///< A row of Garmin's or Strava's export is among the workout's copies.
};

/// Nothing where it is not stored.
[[nodiscard]] std::optional<RecordingPlace> placeOfRecording(Database& database, const Recording& recording);

/// The pairs that a service names for workouts of which the athlete said nothing else.
[[nodiscard]] std::map<WorkoutId, QString> importedShoes(Database& database);

/// Whether a stored version of the same entry says more: an export does not tell its age, and an older one says less.
[[nodiscard]] bool hasFullerVersion(Database& database, const ServiceRemarks& remarks);

} // namespace debrief
