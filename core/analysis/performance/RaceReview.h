#pragma once

#include "analysis/weather/WeatherCost.h"

namespace debrief {

/// The time in which a run covered one distance: its race's by the clock, else that of its fastest believed stretch.
/// Never scaled from another distance.
[[nodiscard]] std::optional<double> timeOver(const Entry& entry, double distanceM);

struct Halves {
    double firstS = 0;
    double secondS = 0;
};

/// Where a race's pace gave way and did not come back.
struct Slowdown {
    double afterM = 0;
    double speedBeforeMps = 0;
    double speedAfterMps = 0;
};

/// The running in the eight weeks before a day.
struct BuildUp {
    double weeklyM = 0;
    double longestM = 0;
};

/// One running of a distance, with what may tell it from another.
struct Performance {
    QDate day;
    double timeS = 0;
    bool wasRace = false;
    std::optional<double> temperatureC;
    std::optional<BuildUp> buildUp; ///< Absent where the log does not go back that far.
};

/// A running race against the clock, the athlete's earlier times and their fitness.
struct RaceReview {
    double distanceM = 0;
    bool isUsualDistance = false;
    Performance result;
    /// Only over a usual race distance: a cross-country course or an ultra is like no other.
    std::optional<Performance> previousBest;
    std::optional<double> expectedS; ///< As predicted on the day before.
    std::optional<double> goalS;     ///< Of the saved race that it was.
    std::optional<Halves> halves;
    std::optional<Slowdown> slowdown;
    double hillCostShare = 0; ///< Of the time, against a flat course.
    std::optional<Weather> weather;
    WeatherCost weatherCost;

    [[nodiscard]] bool isBest() const
    {
        return previousBest && std::round(result.timeS) < std::round(previousBest->timeS);
    }
};

/// Absent unless the outing is a running race. Uses nothing after it.
[[nodiscard]] std::optional<RaceReview> reviewRace(const Logbook& logbook, const Outing& outing);

} // namespace debrief
