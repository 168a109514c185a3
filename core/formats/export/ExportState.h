#pragma once

#include "domain/Profile.h"
#include "domain/Workout.h"

namespace debrief {

/// What a recording has beyond the contents of its original.
struct ExportedRecording {
    QByteArray originalHash;
    int part = 0;
    Origin origin = Origin::File;
    QString name;
};

struct ExportedWorkout {
    std::vector<ExportedRecording> recordings; ///< Never empty.
    WorkoutEdits edits;
    bool isDeleted = false;
    bool isKeptApart = false;
};

/// All that an export needs beside its originals and nights. Of the preferences it holds only those about training and
/// display: an imported file must not be able to name a folder to watch, or a server to send to.
struct ExportState {
    QByteArray identity; ///< Of the database.
    Profile profile;
    std::vector<DatedThreshold> garminThresholds;
    std::vector<ExportedWorkout> workouts;
};

[[nodiscard]] bool isExportState(QByteArrayView bytes);
[[nodiscard]] QByteArray writeExportState(const ExportState& state);
/// Checks the shape, not whether the values are plausible.
[[nodiscard]] Result<ExportState> readExportState(const QByteArray& bytes);

/// Calls `visit` with the key of each exported preference, and that field of each of `preferences`.
void forEachExportedPreference(auto visit, auto&... preferences)
{
    visit("units", preferences.units...);
    visit("appearance", preferences.appearance...);
    visit("language", preferences.language...);
    visit("load_model", preferences.loadBasis...);
    visit("starting_fitness", preferences.startingFitness...);
    visit("sleep_need_hours", preferences.sleepNeedHours...);
    visit("night_source", preferences.nightSource...);
}

} // namespace debrief
