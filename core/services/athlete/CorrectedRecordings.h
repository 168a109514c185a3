#pragma once

#include "domain/Workout.h"
#include "store/Database.h"

namespace debrief {

/// Decodes a recording's original, and applies the sport, the crop and the distance. Nothing for one without samples.
/// Throws as the store does.
[[nodiscard]] Result<std::optional<Activity>> readCorrected(Database& database, const Recording& recording,
                                                            const WorkoutEdits& edits);

/// The part of a recording that the crop keeps, in seconds from its start. All of it where the crop lies outside.
[[nodiscard]] ValueRange keptRangeS(const ActivitySummary& recorded, const WorkoutEdits& edits);

/// Makes each workout's recording what the athlete says it was.
class Corrector {
public:
    explicit Corrector(Database& database)
        : m_database(database)
    {
    }

    [[nodiscard]] std::vector<Workout> corrected(std::vector<Workout> workouts);
    /// Caches what had to be measured again, if the database can be written. Call it outside a transaction.
    void keepMeasurements();

private:
    void measureAgain(Workout& workout);

    Database& m_database;
    std::vector<std::pair<Workout, QByteArray>> m_measured; ///< With their signatures.
};

} // namespace debrief
