#include "ui/plan/ShownPlan.h"

#include "coach/planning/PlanAhead.h"

namespace debrief::ui {

std::optional<RacePrediction> predictionFor(const Logbook& logbook, QDate today, double distanceM)
{
    return predictedRangeM.contains(distanceM) ? predictRace(logbook, today, distanceM) : std::nullopt;
}

bool ShownPlan::hasNothingToGoOn() const
{
    return hasEndedLog() &&
           std::ranges::count(plan.warnings, PlanWarningKind::TooLittleHistory, &PlanWarning::kind) > 0;
}

std::optional<DayChangeKind> ShownPlan::changeOn(QDate day) const
{
    const auto found = logbook->profile.dayChanges.find(day);
    return found == logbook->profile.dayChanges.end() ? std::nullopt : std::optional(found->second.kind);
}

bool ShownPlan::canSwap(QDate one, QDate other) const
{
    const auto isFree = [this](QDate day) {
        const PlanDay* planned = plan.on(day);
        return planned != nullptr && !planned->race && changeOn(day) != DayChangeKind::Blocked;
    };
    return one != other && std::abs(one.daysTo(other)) < daysPerWeek && isFree(one) && isFree(other) &&
           plan.on(one)->sessions() != plan.on(other)->sessions();
}

double ShownPlan::mostWeeklyM() const
{
    double mostM = 1;
    for (const PlanWeek& week : plan.weeks) {
        mostM = std::max(mostM, week.runM + week.doneRunM);
    }
    return mostM;
}

ShownPlanPtr makeShownPlan(const Snapshot& logbook, QDate today)
{
    ShownPlan shown{.logbook = logbook, .today = today, .plan = planAhead(*logbook, today)};
    shown.changes = changesIn(shown.plan, *logbook);
    if (shown.plan.goalRace) {
        shown.predicted = predictionFor(*logbook, today, shown.plan.goalRace->distanceM);
    }
    return std::make_shared<const ShownPlan>(std::move(shown));
}

} // namespace debrief::ui
