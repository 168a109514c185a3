#pragma once

#include "analysis/performance/RacePrediction.h"
#include "coach/planning/TrainingPlan.h"
#include "ui/session/Session.h"

namespace debrief::ui {

/// Nothing for a distance that is not predicted, or with too little running.
[[nodiscard]] std::optional<RacePrediction> predictionFor(const Logbook& logbook, QDate today, double distanceM);

/// All that the plan's tab shows, as a worker found it.
struct ShownPlan {
    Snapshot logbook;
    QDate today;
    TrainingPlan plan;
    PlanChanges changes;
    std::optional<RacePrediction> predicted; ///< For the goal race.
    std::map<QDate, PlannedSession> missed;  ///< Earlier in the plan's first week.

    [[nodiscard]] Units units() const { return logbook->profile.preferences.units; }
    [[nodiscard]] Display display() const { return Display(units()); }
    /// Whether the last workout was weeks ago.
    [[nodiscard]] bool hasEndedLog() const { return logbook->lastActiveDay(today) != today; }
    /// The log has ended, and so long ago that any plan would be made up.
    [[nodiscard]] bool hasNothingToGoOn() const;
    /// What the athlete did to that day.
    [[nodiscard]] std::optional<DayChangeKind> changeOn(QDate day) const;
    /// The hardest workout of a day that the plan has left behind.
    [[nodiscard]] const Outing* doneOn(QDate day) const;
    [[nodiscard]] bool canSwap(QDate one, QDate other) const;
    [[nodiscard]] double mostWeeklyM() const;
};

using ShownPlanPtr = std::shared_ptr<const ShownPlan>;

[[nodiscard]] ShownPlanPtr makeShownPlan(const Snapshot& logbook, QDate today);

} // namespace debrief::ui
