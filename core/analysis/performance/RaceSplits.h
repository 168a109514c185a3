#pragma once

#include "analysis/performance/CourseProfile.h"
#include "analysis/performance/RacePrediction.h"
#include "analysis/weather/Forecast.h"

namespace debrief {

struct RaceSplit {
    double endM = 0;
    double lengthM = 0;
    double durationS = 0;
    double elapsedS = 0;
    std::optional<double> riseM; ///< On a course.

    [[nodiscard]] double speedMps() const { return lengthM / durationS; }
};

struct RaceSplits {
    Race race; ///< Its day is null where only a distance was asked about.
    double timeS = 0;
    std::optional<RacePrediction> predicted; ///< On the flat.
    std::optional<CourseProfile> course;
    std::vector<RaceSplit> splits;           ///< The last holds what is left over.
    std::optional<SessionForecast> forecast; ///< `timeS` allows for it.
    double coolS = 0;                        ///< The time on a cool, calm day.

    /// The course's time over that of the same effort on the flat.
    [[nodiscard]] double hillFactor() const { return course ? course->hillFactor : 1; }
};

/// The first saved race on or after `today`.
[[nodiscard]] std::optional<Race> nextSavedRace(const Profile& profile, QDate today);

/// `race` if the course can be its, else a race of the course's own length.
[[nodiscard]] std::optional<Race> raceOnCourse(const std::optional<Race>& race, const std::optional<Terrain>& terrain);

/// An even effort that ends in the race's goal or, without one, in the time predicted on `knownOn` with the course's
/// hills added. Fails with neither, and for a goal that cannot be meant. The distance is within raceDistanceRangeM.
[[nodiscard]] Result<RaceSplits> splitRace(const Logbook& logbook, QDate knownOn, const Race& race, double splitM,
                                           std::optional<CourseProfile> course = {});

} // namespace debrief
