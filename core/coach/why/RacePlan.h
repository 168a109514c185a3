#pragma once

#include "analysis/performance/RacePrediction.h"
#include "analysis/why/Predictor.h"
#include "coach/planning/Outlook.h"

namespace debrief::why {

/// Farther ahead, a plan for each day would be made up.
inline constexpr int longestPlanDays = 56;

struct PastEffort {
    WorkoutId id = 0;
    QDate day;
    double distanceM = 0;
    double timeS = 0;     ///< Scaled to the race's distance.
    FactorValues morning; ///< As known before it.
};

/// One factor before the best efforts, and now.
struct Precedent {
    Factor factor = Factor::Form;
    ValueRange before;
    std::optional<double> now;
};

struct PlannedDay {
    Outlook outlook; ///< Its form is that of the morning, had the days before gone as planned.
    double tss = 0;
};

struct RacePlan {
    Race race;
    bool isSaved = false; ///< Today tapers only for a saved race.
    bool isPast = false;
    QDate madeOn; ///< Today or, for a race that is past, a week before it or the start of its taper.
    QDate taperFrom;
    std::optional<RacePrediction> predicted; ///< On `madeOn`.
    std::vector<PastEffort> efforts;         ///< The three fastest hard runs of about that distance in three years.
    std::vector<Precedent> precedents;
    std::vector<PlannedDay> days; ///< The last two weeks before it and race day; none while that is far off.

    [[nodiscard]] std::optional<double> raceDayForm() const;
};

/// The days are the coach's own advice, run forward as if each were followed.
[[nodiscard]] RacePlan planRace(const Logbook& logbook, const Race& race, QDate today);

} // namespace debrief::why
