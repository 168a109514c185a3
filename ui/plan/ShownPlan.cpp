#include "ui/plan/ShownPlan.h"

#include "coach/planning/PlanAhead.h"
#include "coach/review/MissedSessions.h"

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

const Outing* ShownPlan::doneOn(QDate day) const
{
    const std::span<const Outing> outings = logbook->outingsIn({day, day});
    const bool isShown = !outings.empty() && plan.on(day) == nullptr && !missed.contains(day);
    return isShown ? &*std::ranges::max_element(outings, {}, &Outing::tss) : nullptr;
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
    PlanChanges changes = changesIn(shown.plan, *logbook);
    // Else they would be changes to a plan that nobody was shown.
    if (!logbook->advised.empty() && logbook->advised.begin()->first <= changes.since) {
        shown.changes = std::move(changes);
    }
    const QDate first = shown.plan.days.front().day;
    for (QDate day = mondayOf(first); day < first; day = day.addDays(1)) {
        if (const PlannedSession* session = missedSessionOn(*logbook, day, today)) {
            shown.missed.emplace(day, *session);
        }
    }
    if (shown.plan.goalRace) {
        shown.predicted = predictionFor(*logbook, today, shown.plan.goalRace->distanceM);
    }
    return std::make_shared<const ShownPlan>(std::move(shown));
}

} // namespace debrief::ui
