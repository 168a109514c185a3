#include "coach/planning/TrainingPlan.h"

#include "coach/planning/BlockWeek.h"
#include "coach/planning/Projection.h"
#include "coach/planning/RaceDemands.h"
#include "coach/planning/RecentVolume.h"
#include "domain/Lengths.h"

namespace debrief {
namespace {

double metresPlannedOn(const PlanDay& day)
{
    double metres = 0;
    for (const PlannedSession& session : day.sessions()) {
        metres += session.distanceM.value_or(0);
    }
    return metres;
}

void addWeeks(TrainingPlan& plan, const Logbook& logbook)
{
    std::map<Phase, int> dayCounts;
    for (const PlanDay& day : plan.days) {
        if (plan.weeks.empty() || day.day == mondayOf(day.day)) {
            plan.weeks.push_back({.days = {day.day, day.day}});
            dayCounts.clear();
        }
        PlanWeek& week = plan.weeks.back();
        const Prescription& prescription = day.outlook.prescription;
        week.days.last = day.day;
        week.phase = ++dayCounts[prescription.phase] > dayCounts[week.phase] ? prescription.phase : week.phase;
        week.isLighter = week.isLighter || prescription.isLighterWeek;
        week.runM += metresPlannedOn(day);
        for (const PlannedSession& session : day.sessions()) {
            week.durationS += session.durationMin * secondsPerMinute;
        }
    }
    const QDate first = plan.days.front().day;
    plan.weeks.front().doneRunM = metresRunIn(logbook, {mondayOf(first), first.addDays(-1)});
}

void addRaceWarnings(TrainingPlan& plan, const Logbook& logbook, const TrainingTargets& targets)
{
    const Race& race = *plan.goalRace;
    const QDate first = plan.days.front().day;
    if (plan.days.back().day == race.day) {
        // The last weeks before the race count even where they are past, or the warning would come up in the taper.
        // A long run before those is no preparation for it.
        constexpr int preparingDays = 8 * daysPerWeek;
        double longestM = 0;
        for (const Outing& outing : logbook.outingsIn({race.day.addDays(-preparingDays), first.addDays(-1)})) {
            longestM = std::max(longestM, outing.sport == Sport::Running ? outing.distanceM.value_or(0) : 0);
        }
        for (const PlanDay& day : plan.days) {
            longestM = std::max(longestM, day.day == race.day ? 0 : metresPlannedOn(day));
        }
        const double inTimeM = 0.9 * longRunCeilingMin({}, race) * secondsPerMinute * targets.coveringMps;
        const double wantedM = std::min({demandsOf(race.distanceM).leastLongRunM, 0.8 * race.distanceM, inTimeM});
        if (longestM < wantedM) {
            plan.warnings.push_back({PlanWarningKind::RaceTooSoon, longestM, wantedM});
        }
    }
    // A good block brings a few percent, beside the prediction's own error. The taper adds none, so that the
    // warning does not first come up in race week.
    const qint64 buildingDays = first.daysTo(race.day) - demandsOf(race.distanceM).taperDays();
    const double weeks = static_cast<double>(std::max<qint64>(0, buildingDays)) / daysPerWeek;
    const double mostGain = 0.04 + std::min(0.06, 0.003 * weeks);
    if (const auto predicted = targets.raceTimesS.find(race.day);
        predicted != targets.raceTimesS.end() && race.goalS && *race.goalS < (1 - mostGain) * predicted->second) {
        plan.warnings.push_back({PlanWarningKind::GoalOutOfReach, predicted->second, *race.goalS});
    }
    if (race.distanceM > 1.1 * marathonM) {
        plan.warnings.push_back({PlanWarningKind::BeyondMarathon});
    }
}

TrainingPlan planFrom(const Logbook& logbook, QDate day, int mostDays, bool followsTheDaysWorkout)
{
    TrainingPlan plan{.goalRace = nextMainRace(logbook.profile, day)};
    qint64 dayCount = rollingPlanDays;
    if (plan.goalRace && day.daysTo(plan.goalRace->day) > farthestRaceDays) {
        plan.warnings.push_back({PlanWarningKind::RaceFarOff});
        plan.goalRace.reset();
    } else if (plan.goalRace) {
        dayCount = day.daysTo(plan.goalRace->day) + 1;
    }
    if (!hasHistoryToPlan(logbook, day)) {
        plan.warnings.push_back({PlanWarningKind::TooLittleHistory});
        dayCount = std::min<qint64>(dayCount, daysPerWeek);
    }
    const QDate last = day.addDays(std::clamp<qint64>(mostDays, 1, dayCount) - 1);
    const TrainingTargets targets = targetsOn(logbook, day);
    plan.days = projectDays(logbook, {day, followsTheDaysWorkout ? day : last}, day, targets);
    if (followsTheDaysWorkout) {
        const QDate morrow = day.addDays(1);
        plan.days.front().fitness = logbook.fitness.on(day);
        std::ranges::move(projectDays(logbook, {morrow, last}, day, targetsOn(logbook, morrow)),
                          std::back_inserter(plan.days));
    }
    plan.recentWeeklyM = volumeBefore(logbook, mondayOf(day), targets.coveringMps).meanWeekM;
    plan.recentLongestM = longestRunBeforeM(logbook, day, day);
    addWeeks(plan, logbook);
    if (plan.goalRace) {
        addRaceWarnings(plan, logbook, targets);
    }
    return plan;
}

/// A few minutes either way are no news.
bool differsMuch(const std::optional<SessionOutline>& before, const PlanDay& now)
{
    if (!before || now.sessions().empty()) {
        return before.has_value() == now.sessions().empty();
    }
    const PlannedSession& session = now.sessions().front();
    return before->type != session.type ||
           (session.type.kind != WorkoutKind::Race &&
            std::abs(before->durationMin - session.durationMin) >= std::max(10, before->durationMin / 7));
}

} // namespace

const PlanDay* TrainingPlan::on(QDate day) const
{
    const auto found = std::ranges::find(days, day, &PlanDay::day);
    return found == days.end() ? nullptr : &*found;
}

TrainingPlan makePlan(const Logbook& logbook, QDate day, int mostDays)
{
    return planFrom(logbook, day, mostDays, false);
}

TrainingPlan currentPlan(const Logbook& logbook, QDate today, int mostDays)
{
    return planFrom(logbook, today, mostDays, logbook.hasTrainedOn(today));
}

PlanChanges changesIn(const TrainingPlan& plan, const Logbook& logbook)
{
    const QDate first = plan.days.front().day;
    PlanChanges changes{.since = mondayOf(first.addDays(-1))};
    if (!hasHistoryToPlan(logbook, changes.since)) {
        return changes;
    }
    changes.doneM = metresRunIn(logbook, {changes.since, first.addDays(-1)});
    const DateRange days{changes.since, first.addDays(daysPerWeek - 1)};
    for (const PlanDay& then : projectDays(logbook, days, days.first, targetsOn(logbook, days.first))) {
        changes.plannedM += then.day < first ? metresPlannedOn(then) : 0;
        const auto before = then.sessions().empty()
                                ? std::nullopt
                                : std::optional(static_cast<const SessionOutline&>(then.sessions().front()));
        if (const PlanDay* now = plan.on(then.day); now != nullptr && differsMuch(before, *now)) {
            changes.days.push_back({before, *now});
        }
    }
    return changes;
}

} // namespace debrief
