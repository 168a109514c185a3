#pragma once

#include "analysis/samples/Measure.h"
#include "store/Originals.h"
#include "store/Profiles.h"
#include "store/Recordings.h"
#include "store/Workouts.h"
#include "support/TrainingLog.h"

namespace debrief::test {

/// Stores the log's profile, and its workouts as a service's summaries, which have no samples.
inline void storeTraining(Database& database, const TrainingLog& log)
{
    Transaction transaction(database, Transaction::Mode::Write);
    storeProfile(database, log.profile);
    for (Workout workout : log.workouts) {
        const PackedOriginal summary =
            packOriginal("{\"id\": " + QByteArray::number(workout.id) + '}', FileFormat::GarminJson);
        insertOriginal(database, summary);
        workout.recording.originalHash = summary.hash;
        saveRecording(database, insertWorkout(database), workout.recording, analysisVersion);
    }
    transaction.commit();
}

} // namespace debrief::test
