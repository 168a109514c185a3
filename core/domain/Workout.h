#pragma once

#include "domain/Figures.h"
#include "domain/Origin.h"
#include "domain/Result.h"
#include "domain/Thresholds.h"
#include "domain/Weather.h"

#include <QByteArray>

namespace debrief {

using WorkoutId = std::int64_t;
using RecordingId = std::int64_t;

/// One copy of a workout, from one device or source.
struct Recording {
    RecordingId id = 0;
    Origin origin = Origin::File;
    QByteArray originalHash;
    int part = 0;             ///< Which activity of the original this is.
    double richness = 0;      ///< Of a workout's recordings, the richest is shown.
    bool isWholeRace = false; ///< It spans the legs of a multisport race, which are shown and counted instead.
    ActivitySummary summary;
    Figures figures;
    bool hasLostFigures = false; ///< The stored ones do not decode, and must be worked out again.
};

/// What the athlete said about a workout. It survives every import and rebuild. Each has a row in CorrectionFields.cpp.
struct WorkoutEdits {
    std::optional<WorkoutKind> kind; ///< Marking a race is setting this to Race.
    bool wasIll = false;
    bool hasBadHeartRate = false;
    std::optional<double> manualTss;
    std::optional<double> temperatureC; ///< Of the air, which a watch on a wrist cannot measure.
    QString note;
    QString name;
    std::optional<Sport> sport;
    std::optional<double> distanceKm; ///< Of what the crop leaves.
    /// Instants, so that they hold when a richer copy with another start arrives.
    std::optional<double> cropStartUnixS;
    std::optional<double> cropEndUnixS;
    std::optional<double> effort;
    QString shoe;

    [[nodiscard]] bool isCropped() const { return cropStartUnixS || cropEndUnixS; }
    /// Whether its recording must be measured again.
    [[nodiscard]] bool altersSamples() const { return sport || distanceKm || isCropped(); }

    bool operator==(const WorkoutEdits&) const = default;
};

inline constexpr ValueRange airTemperatureRangeC{-50, 55};

struct Workout {
    WorkoutId id = 0;
    WorkoutEdits edits;
    Recording recording; ///< The richest one, with the corrections applied once it is in a logbook.
    int recordingCount = 1;
    std::optional<Weather> weather;

    [[nodiscard]] std::optional<double> effort() const
    {
        return edits.effort ? edits.effort : recording.figures.rating.effort;
    }
};

[[nodiscard]] Error unknownWorkout(WorkoutId id);

} // namespace debrief
