#pragma once

#include "analysis/performance/RacePrediction.h"
#include "analysis/why/Explanation.h"

namespace debrief::why {

inline constexpr ValueRange plannedHeartRateBpm{80, 220};
inline constexpr ValueRange plannedAscentM{0, 15'000};

/// A run that has not happened. What is left open is as on the athlete's recent easy runs.
struct Scenario {
    QDate day;
    std::optional<double> distanceM;
    std::optional<double> heartRateBpm;
    std::optional<double> ascentM;
    std::optional<double> temperatureC;
    std::optional<Surface> surface;
    FactorValues factors;
    bool isRace = false;
};

struct Prediction {
    Outcome outcome = Outcome::TooFewWorkouts;
    Basis basis;
    Scenario scenario; ///< With the distance, heart rate, climb and surface filled in.
    std::optional<double> paceSPerKm;
    ValueRange paceRange; ///< 19 such runs in 20 fall inside.
    double usualPaceSPerKm = 0;
    std::vector<Part> parts;
    std::vector<Cause> ignored; ///< Given, but not shown to predict this athlete's pace.
    std::vector<Cause> untried; ///< Given, but beyond anything in the workouts behind the answer.
    /// For the distance, where there is one. It is the answer where the outcome is `Race`: a race was asked about, or
    /// the run would have been faster than one.
    std::optional<RacePrediction> race;

    [[nodiscard]] double durationS() const { return *paceSPerKm * *scenario.distanceM / 1000; }
};

[[nodiscard]] Prediction predictPace(const Logbook& logbook, const Scenario& scenario);

} // namespace debrief::why
