#include "services/athlete/OpenLogbook.h"

#include "analysis/weather/Forecast.h"
#include "domain/WellnessMerge.h"
#include "services/athlete/CorrectedRecordings.h"
#include "services/import/StaleFigures.h"
#include "services/sync/GarminThresholds.h"
#include "store/AdvisedDays.h"
#include "store/ImportedEdits.h"
#include "store/Profiles.h"
#include "store/Recordings.h"
#include "store/SyncLog.h"
#include "store/WeatherDays.h"
#include "store/WellnessDays.h"
#include "store/Workouts.h"

#include <algorithm>
#include <future>

namespace debrief {

namespace {

Logbook readLogbookThrough(Corrector& corrector, Database& database, OriginSet readable)
{
    std::vector<Workout> workouts = withWeather(database, corrector.corrected(loadWorkouts(database, readable)));
    workouts = withGarminThresholds(std::move(workouts), loadGarminThresholds(database));
    Profile profile = loadProfile(database);
    // The assessment needs neither the nights nor the connection.
    auto nights =
        std::async(std::launch::async, [&] { return withGarminDaysJoined(loadWellness(database, readable)); });
    Logbook logbook = makeLogbook(std::move(workouts), std::move(profile));
    logbook.wellness = nights.get();
    if (const Entry* home = logbook.profile.preferences.fetchesWeather ? lastOutdoorsIn(logbook) : nullptr) {
        logbook.forecast = loadForecast(database, *weatherPlaceOf(home->workout));
    }
    for (auto& [day, advice] : loadAdvisedDays(database, readable)) {
        logbook.advised[day] = std::move(advice.sessions);
    }
    return logbook;
}

} // namespace

Logbook readLogbook(Database& database, OriginSet readable)
{
    Corrector corrector(database);
    return readLogbookThrough(corrector, database, readable);
}

Result<Logbook> openLogbook(Database& database, OriginSet readable, const Task& rebuild)
{
    const auto open = [&](StaleBy test) {
        return refreshStaleFigures(database, rebuild, test).map([&] {
            Corrector corrector(database);
            Transaction oneState(database, Transaction::Mode::Read);
            Logbook logbook = readLogbookThrough(corrector, database, readable);
            oneState.commit();
            corrector.keepMeasurements();
            return logbook;
        });
    };
    return guarded([&] {
        Result<Logbook> logbook = open(StaleBy::Version);
        if (logbook && std::ranges::any_of(logbook->entries,
                                           [](const Entry& entry) { return entry.workout.recording.hasLostFigures; })) {
            return open(StaleBy::VersionOrDecoding);
        }
        return logbook;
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

        const WorkoutEdits edits =
            withImportedEdits(database, id, loadEditsOf(database, id).value_or(WorkoutEdits{}), detail.recordings);
        return readCorrected(database, detail.recordings.front(), edits)
            .map([&](const std::optional<Activity>& activity) {
                if (activity) {
                    detail.timeline = makeTimeline(*activity);
                    detail.laps = activity->laps;
                }
                return std::move(detail);
            });
    });
}

} // namespace debrief
