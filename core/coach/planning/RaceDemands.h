#pragma once

#include "domain/PlannedSession.h"
#include "domain/Time.h"

#include <array>

namespace debrief {

/// What training for one class of distance leads up to. The figures are coaches' conventions.
struct RaceDemands {
    double upToM = 0;
    double weeklyM = 0;       ///< An athlete who runs more keeps their own.
    double longRunM = 0;      ///< The same.
    double leastLongRunM = 0; ///< With less, the race comes too soon.
    int taperWeeks = 0;
    std::array<double, 3> taperShares{}; ///< Of the full volume, race week first.
    /// The sessions of the last weeks before the taper: faster than threshold, at it or slower, and the long run.
    std::array<SessionShape, 2> fast{};
    std::array<SessionShape, 2> steady{};
    SessionShape longRun = SessionShape::Steady;

    [[nodiscard]] constexpr int taperDays() const { return taperWeeks * daysPerWeek - 1; }
};

/// Anything beyond the marathon is trained for as one.
[[nodiscard]] constexpr RaceDemands demandsOf(double distanceM)
{
    using enum SessionShape;
    constexpr auto classes = std::to_array<RaceDemands>({
        {7500, 40'000, 13'000, 4000, 1, {0.6}, {LongRepeats, ShortRepeats}, {CruiseIntervals, Tempo}, Steady},
        {15'000, 48'000, 16'000, 8000, 1, {0.6}, {TenKmPace, LongRepeats}, {CruiseIntervals, Tempo}, Steady},
        {30'000,
         56'000,
         21'000,
         15'000,
         2,
         {0.55, 0.75},
         {TenKmPace, LongRepeats},
         {HalfMarathonPace, Tempo},
         FastFinish},
        {0,
         70'000,
         32'000,
         26'000,
         3,
         {0.5, 0.62, 0.8},
         {CruiseIntervals, TenKmPace},
         {MarathonPace, Tempo},
         MarathonPaceLong},
    });
    return *std::find_if(classes.begin(), classes.end() - 1,
                         [&](const RaceDemands& demands) { return distanceM <= demands.upToM; });
}

} // namespace debrief
