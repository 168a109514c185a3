#pragma once

#include "analysis/samples/Odometer.h"

namespace debrief {

struct StretchFigures {
    double durationS = 0; ///< Timer time.
    double distanceM = 0;
    std::optional<double> gradedSpeedMps; ///< Runs with an altitude.
    std::optional<double> heartRateBpm;
    std::optional<double> powerW;
    std::optional<double> cadencePerMin;
    std::optional<double> riseM; ///< From its start to its end: below zero for a descent.

    [[nodiscard]] double speedMps() const { return distanceM / durationS; }
};

/// Measures any stretch of a timeline, which must outlive it. A place on it is a second of timer time: an index.
class Ruler {
public:
    Ruler(const Timeline& timeline, const ActivitySummary& summary);

    [[nodiscard]] const Timeline& timeline() const { return m_timeline; }
    /// False where the samples hold little or none of the workout's distance.
    [[nodiscard]] bool hasDistance() const { return m_hasDistance; }
    [[nodiscard]] double wholeM() const { return m_alongM.back(); }
    [[nodiscard]] double distanceAtM(std::size_t second) const { return m_alongM.at(second); }
    /// When that distance was first reached, to a part of a second.
    [[nodiscard]] double timeAtS(double distanceM) const;
    /// The first second at or after a time that includes pauses, or else the last.
    [[nodiscard]] std::size_t secondOf(double elapsedS) const;

    /// `first` must be before `last`.
    [[nodiscard]] StretchFigures between(std::size_t first, std::size_t last) const;
    /// Stretches of this length, then what is left over.
    [[nodiscard]] std::vector<StretchFigures> splits(double lengthM) const;

    /// When another recording of the same route was where this one is at `second`. Both must have a distance.
    [[nodiscard]] double timeOfOtherS(const Ruler& other, std::size_t second) const;
    /// By how much this recording reached that place sooner.
    [[nodiscard]] double leadOverS(const Ruler& other, std::size_t second) const;

private:
    [[nodiscard]] double standingS(std::size_t first, std::size_t last) const;

    const Timeline& m_timeline;
    Odometer m_odometer;
    std::vector<double> m_alongM{0};
    double m_untimedS = 0; ///< Some files go on recording through a pause, and only their total tells of it.
    bool m_hasDistance = false;
};

} // namespace debrief
