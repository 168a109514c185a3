#include "services/athlete/OpenLogbook.h"

#include "domain/WellnessMerge.h"
#include "formats/Formats.h"
#include "services/import/StaleFigures.h"
#include "services/sync/GarminThresholds.h"
#include "store/Originals.h"
#include "store/Profiles.h"
#include "store/Recordings.h"
#include "store/SyncLog.h"
#include "store/WellnessDays.h"
#include "store/Workouts.h"

#include <algorithm>

namespace debrief {

Logbook readLogbook(Database& database, OriginSet readable)
{
    return makeLogbook(withGarminThresholds(loadWorkouts(database, readable), loadGarminThresholds(database)),
                       loadProfile(database), withGarminDaysJoined(loadWellness(database, readable)));
}

Result<Logbook> openLogbook(Database& database, OriginSet readable, const Task& rebuild)
{
    return guarded([&] {
        return refreshStaleFigures(database, rebuild).map([&] {
            const Transaction oneState(database, Transaction::Mode::Read);
            return readLogbook(database, readable);
        });
    });
}

Result<WorkoutDetail> openWorkout(Database& database, WorkoutId id, OriginSet readable)
{
    return guarded([&]() -> Result<WorkoutDetail> {
        WorkoutDetail detail;
        for (StoredRecording& stored : recordingsOfWorkout(database, id)) {
            if (readable.contains(stored.recording.origin)) {
                detail.recordings.push_back(std::move(stored.recording));
            }
        }
        if (detail.recordings.empty()) {
            return fail(unknownWorkout(id));
        }
        std::ranges::sort(detail.recordings, isRicher);

        const Recording& shown = detail.recordings.front();
        const Result<FileContents> contents = readContents(loadOriginal(database, shown.originalHash));
        if (!contents && contents.error().code == ErrorCode::Unsupported) {
            return detail; // A service's summary, which has no samples.
        }
        if (!contents) {
            return fail(contents.error());
        }
        if (shown.part < std::ssize(contents->activities)) {
            detail.timeline = makeTimeline(contents->activities[shown.part]);
            detail.laps = contents->activities[shown.part].laps;
        }
        return detail;
    });
}

} // namespace debrief
