#pragma once

#include "domain/AdvisedDay.h"
#include "domain/Profile.h"
#include "domain/WeatherPlace.h"

namespace debrief {

/// What a recording has beyond the contents of its original.
struct ExportedRecording {
    QByteArray originalHash;
    int part = 0;
    std::optional<Origin> origin;
    std::optional<QString> name;
};

struct ExportedWorkout {
    std::vector<ExportedRecording> recordings;
    WorkoutEdits edits;
    bool isDeleted = false;
    bool isKeptApart = false;
    std::vector<QString> declinedKeys; ///< Of the corrections whose imported value the athlete emptied.
};

/// All that an export needs beside its originals and nights, with the settings whose scope is the athlete.
struct ExportState {
    QByteArray identity; ///< Of the database.
    Profile profile;
    std::vector<DatedThreshold> garminThresholds;
    std::vector<ExportedWorkout> workouts;
    std::map<WeatherPlace, WeatherHours> weather; ///< The hours round each workout's middle.
    AdvisedDays advised;
};

[[nodiscard]] bool isExportState(QByteArrayView bytes);
[[nodiscard]] QByteArray writeExportState(const ExportState& state);
/// A key that is missing gets its default. Checks the shape, not whether the values are plausible.
[[nodiscard]] Result<ExportState> readExportState(const QByteArray& bytes);

} // namespace debrief
