#include "coach/planning/PlanAhead.h"

#include "coach/planning/RecentVolume.h"

namespace debrief {

TrainingPlan planAhead(const Logbook& logbook, QDate today, int mostDays)
{
    TrainingPlan plan = currentPlan(logbook, today, mostDays);
    if (!logbook.hasTrainedOn(today)) {
        return plan;
    }
    const QDate tomorrow = today.addDays(1);
    if (plan.on(tomorrow) == nullptr) {
        return makePlan(logbook, tomorrow, mostDays - 1); // The race is run.
    }
    // What was done takes the place of what was planned.
    PlanWeek& week = plan.weeks.front();
    for (const PlannedSession& session : plan.days.front().sessions()) {
        week.runM -= session.distanceM.value_or(0);
        week.durationS -= session.durationMin * secondsPerMinute;
    }
    week.doneRunM += metresRunIn(logbook, {today, today});
    week.days.first = tomorrow;
    std::erase_if(plan.weeks, [today](const PlanWeek& one) { return one.days.last == today; });
    plan.days.erase(plan.days.begin());
    return plan;
}

} // namespace debrief
