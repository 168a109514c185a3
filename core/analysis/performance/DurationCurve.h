#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

/// The best believed output for one duration, and the workout that holds it.
struct CurveBest {
    double durationS = 0;
    double output = 0; ///< As a BestEffort's.
    WorkoutId id = 0;
    QDate day;
};

/// The two-parameter model of Monod and Scherrer: what can be done in t seconds is output x t + reserve.
struct CriticalOutput {
    double output = 0;  ///< Critical speed in m/s, or critical power in watts.
    double reserve = 0; ///< D' in metres, or W' in joules.
};

/// The pace-duration curve of running, or the power-duration curve of cycling.
struct DurationCurve {
    std::vector<CurveBest> bests; ///< Shortest first. None is below a longer one.
    /// Absent unless the efforts of 3 to 20 minutes look as if they were all-out.
    std::optional<CriticalOutput> critical;

    [[nodiscard]] const CurveBest* at(double durationS) const;
};

[[nodiscard]] DurationCurve durationCurveOf(const Logbook& logbook, Sport sport, DateRange range);

/// How far back "this season" reaches, unless the athlete says.
inline constexpr int seasonDays = 91;

} // namespace debrief
