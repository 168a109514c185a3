#pragma once

#include "analysis/performance/EverydayFitness.h"

namespace debrief {

inline constexpr std::array predictedDistancesM{1500.0, 5000.0, 10'000.0, halfMarathonM, marathonM};
inline constexpr ValueRange predictedRangeM{1500, marathonM + 5}; ///< A marathon is often typed as 42.2 km.
/// The weeks whose running tells how well the athlete lasts.
inline constexpr int enduranceWeeks = 12;

/// A race, or the best stretch of a run in training.
struct PastEffort {
    WorkoutId id = 0;
    QDate day;
    double distanceM = 0;
    double timeS = 0;
    bool wasRace = false;
    double weatherFactor = 1; ///< Its time over that on a cool, calm day.
};

struct RacePrediction {
    double distanceM = 0;
    double timeS = 0;
    ValueRange rangeS;
    std::vector<PastEffort> efforts; ///< Up to three, the one that counts most first.
    double weeklyM = 0;
    double longestRunM = 0;
    double enduranceCostS = 0;   ///< Of the time, what is owed to too little volume or too short a long run.
    int daysOff = 0;             ///< Of a break that is long enough to cost time.
    FitnessChange sinceBest;     ///< Since the effort that counts most.
    bool hasRacedLately = false; ///< In the weeks that tell endurance.
};

/// For a flat course on a cool day, from what was known by the end of `day`. Nothing without six runs in twelve weeks,
/// one of them in the last four, and an outdoor run of a quarter of an hour.
[[nodiscard]] std::optional<RacePrediction> predictRace(const Logbook& logbook, QDate day, double distanceM);

/// No finer than a prediction is known: to five seconds, and from an hour on to half a minute.
[[nodiscard]] double roundedRaceTimeS(double timeS);

/// `today` or, after too long a break to predict from, the day of the last run.
[[nodiscard]] QDate lastRunningDay(const Logbook& logbook, QDate today);

struct PredictionPoint {
    QDate day;
    std::optional<RacePrediction> predicted;
    std::optional<double> racedS; ///< A race of that distance on the day, which the prediction knew nothing of.
};

/// Once a week up to the period's end, and on each day of a race of that distance.
[[nodiscard]] std::vector<PredictionPoint> predictionHistory(const Logbook& logbook, DateRange period,
                                                             double distanceM);

} // namespace debrief
