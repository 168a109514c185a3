#include "ui/plan/ShownPlan.h"

#include "analysis/log/Volume.h"

namespace debrief::ui {
namespace {

/// From today or, once the athlete has trained, from tomorrow: its first day is that of the Today strip.
TrainingPlan planAhead(const Logbook& logbook, QDate today)
{
    TrainingPlan plan = currentPlan(logbook, today);
    if (std::ranges::none_of(logbook.outingsIn({today, today}), &Outing::isTraining)) {
        return plan;
    }
    const QDate tomorrow = today.addDays(1);
    if (plan.on(tomorrow) == nullptr) {
        return makePlan(logbook, tomorrow); // The race is run.
    }
    // What was done takes the place of what was planned.
    PlanWeek& week = plan.weeks.front();
    for (const PlannedSession& session : plan.days.front().sessions()) {
        week.runM -= session.distanceM.value_or(0);
        week.durationS -= session.durationMin * secondsPerMinute;
    }
    week.doneRunM += volumeIn(logbook, {today, today}, Sport::Running).distanceM;
    week.days.first = tomorrow;
    std::erase_if(plan.weeks, [today](const PlanWeek& one) { return one.days.last == today; });
    plan.days.erase(plan.days.begin());
    return plan;
}

} // namespace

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
