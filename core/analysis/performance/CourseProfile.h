#pragma once

#include "domain/Result.h"
#include "domain/Terrain.h"

#include <optional>

namespace debrief {

/// A race's smoothed altitude at even steps from the start to the finish.
struct CourseProfile {
    double distanceM = 0;
    int lapCount = 1;
    std::vector<double> altitudesM;
    std::vector<double> pacedM; ///< Up to each step, the distance on the flat that is given as much time.
    double hillFactor = 1;      ///< The energy that it takes, over that of the flat.
    double ascentM = 0;
    double descentM = 0;

    [[nodiscard]] double stepM() const { return distanceM / static_cast<double>(altitudesM.size() - 1); }
    [[nodiscard]] double altitudeAtM(double alongM) const;
    [[nodiscard]] double timeShareAt(double alongM) const;
};

/// The usual distance that the course is one of, or else its own length.
[[nodiscard]] double raceDistanceOf(const Terrain& terrain);

/// How often a race goes round the course. Nothing where no whole number of laps comes within 4% of its distance.
[[nodiscard]] std::optional<int> lapsToCover(const Terrain& terrain, double distanceM);

/// Stretches the laps to the distance. Fails where the altitude is missing, or too sparse to show the hills.
[[nodiscard]] Result<CourseProfile> profileOf(const Terrain& terrain, double distanceM, int lapCount);

} // namespace debrief
