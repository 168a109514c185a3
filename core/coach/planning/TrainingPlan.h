#pragma once

#include "coach/planning/Outlook.h"

namespace debrief {

inline constexpr int rollingPlanDays = 4 * daysPerWeek;

struct PlanDay {
    QDate day;
    Outlook outlook;                   ///< Had the days before gone as planned.
    std::optional<Race> race;          ///< Saved for that day.
    std::optional<FitnessDay> fitness; ///< At its end, with the load of its sessions.

    /// The main one first. None on a rest day.
    [[nodiscard]] const std::vector<PlannedSession>& sessions() const { return outlook.prescription.sessions; }
};

/// Monday to Sunday, or the part of that which the plan covers.
struct PlanWeek {
    DateRange days;
    Phase phase = Phase::Maintain;
    bool isLighter = false;
    double runM = 0;      ///< Races included.
    double durationS = 0; ///< Of all sports.
    double doneRunM = 0;  ///< On the days of its calendar week before the plan begins.
};

enum class PlanWarningKind { TooLittleHistory, RaceTooSoon, GoalOutOfReach, RaceFarOff, BeyondMarathon };

struct PlanWarning {
    PlanWarningKind kind = PlanWarningKind::TooLittleHistory;
    double reached = 0; ///< The longest run that the plan gets to in metres, or the predicted time in seconds.
    double wanted = 0;  ///< The longest run that the race asks for, or the goal.
};

struct TrainingPlan {
    std::optional<Race> goalRace; ///< The next main race.
    std::vector<PlanDay> days;    ///< One for every date up to that race, else four weeks; one with too little history.
    std::vector<PlanWeek> weeks;
    std::vector<PlanWarning> warnings;
    double recentWeeklyM = 0; ///< What it starts from.
    double recentLongestM = 0;

    [[nodiscard]] const PlanDay* on(QDate day) const;
};

/// From what was known on the morning of `day`, whose own advice is its first day: the coach's rules, run forward as
/// if each day were followed. `mostDays` stops it early, for a caller that needs no more.
[[nodiscard]] TrainingPlan makePlan(const Logbook& logbook, QDate day, int mostDays = farthestRaceDays + 1);

/// The same for the present day. Once the log holds a workout of `today`, the days after follow from that instead.
[[nodiscard]] TrainingPlan currentPlan(const Logbook& logbook, QDate today, int mostDays = farthestRaceDays + 1);

/// A day ahead that an earlier plan had otherwise.
struct PlanChange {
    std::optional<SessionOutline> before; ///< Nothing for rest.
    PlanDay now;
};

/// What has changed in the coming seven days since the plan of last Monday morning, and what was run in between.
struct PlanChanges {
    QDate since;
    std::vector<PlanChange> days;
    double plannedM = 0;
    double doneM = 0;
};

[[nodiscard]] PlanChanges changesIn(const TrainingPlan& plan, const Logbook& logbook);

} // namespace debrief
