#include "coach/review/SessionReview.h"

#include "coach/planning/TrainingPlan.h"
#include "coach/review/SessionEfforts.h"

#include <algorithm>

namespace debrief {
namespace {

using DaySessions = std::span<const PlannedSession>;

DaySessions advisedOn(const Logbook& logbook, QDate day)
{
    const auto found = logbook.advised.find(day);
    return found == logbook.advised.end() ? DaySessions() : DaySessions(found->second);
}

/// How near a workout came to a session: 1 for all of it, and less for more or less of it.
double likenessOf(const Execution& execution)
{
    const double share = execution.length ? execution.length->done / execution.length->planned
                                          : static_cast<double>(execution.efforts.size()) / execution.plannedCount;
    return std::min(share, 1 / share);
}

/// Beyond doubt that session, whatever its day.
bool isClearly(const std::optional<Execution>& execution, const Outing& outing, const PlannedSession& session)
{
    constexpr double leastLikeness = 0.75;
    return execution && likenessOf(*execution) >= leastLikeness &&
           (execution->core != SessionCore::Whole || outing.wasHard() == isHard(session.type.kind));
}

/// Of that day's workouts, the one that came nearest to the session.
const Outing* nearestOuting(const Logbook& logbook, QDate day, const PlannedSession& session)
{
    const Outing* nearest = nullptr;
    double best = 0;
    for (const Outing& outing : logbook.outingsIn({day, day})) {
        const auto execution = outing.isTraining() ? executionOf(logbook, outing, session) : std::nullopt;
        if (execution && likenessOf(*execution) > best) {
            best = likenessOf(*execution);
            nearest = &outing;
        }
    }
    return nearest;
}

/// Only a hard or long session is known again on another day: one easy run is like the next.
std::optional<SessionReview> asSessionOfAnotherDay(const Logbook& logbook, const Outing& outing, DaySessions sessions,
                                                   SessionMatch match)
{
    if (sessions.empty() || sessions.front().type.kind < WorkoutKind::Long) {
        return std::nullopt;
    }
    const PlannedSession& session = sessions.front();
    const auto execution = executionOf(logbook, outing, session);
    return isClearly(execution, outing, session) ? std::optional(SessionReview{match, session, execution})
                                                 : std::nullopt;
}

std::optional<SessionReview> asMovedSession(const Logbook& logbook, const Outing& outing)
{
    const QDate eve = outing.day.addDays(-1);
    const DaySessions owed = advisedOn(logbook, eve);
    const bool wasDone = std::ranges::any_of(logbook.outingsIn({eve, eve}), [&](const Outing& other) {
        return asSessionOfAnotherDay(logbook, other, owed, SessionMatch::OnTheDay).has_value();
    });
    if (auto late = wasDone ? std::nullopt : asSessionOfAnotherDay(logbook, outing, owed, SessionMatch::DayLate)) {
        return late;
    }
    const QDate morrow = outing.day.addDays(1);
    if (auto early = asSessionOfAnotherDay(logbook, outing, advisedOn(logbook, morrow), SessionMatch::DayEarly)) {
        return early;
    }
    // The next day's advice is replaced once this workout is known, so the morning's plan is asked too.
    const TrainingPlan plan = makePlan(logbook, outing.day, 2);
    const PlanDay* ahead = plan.on(morrow);
    return ahead != nullptr ? asSessionOfAnotherDay(logbook, outing, ahead->sessions(), SessionMatch::DayEarly)
                            : std::nullopt;
}

SessionReview onItsOwnDay(const Logbook& logbook, const Outing& outing, DaySessions sessions)
{
    if (sessions.empty()) {
        return {SessionMatch::RestDay};
    }
    const auto inSport = std::ranges::find(sessions, outing.sport, [](const auto& each) { return each.type.sport; });
    const PlannedSession& session = inSport == sessions.end() ? sessions.front() : *inSport;
    const Outing* nearest = nearestOuting(logbook, outing.day, session);
    if (nearest == nullptr) {
        return {SessionMatch::OtherWorkout, session};
    }
    return nearest->mainId == outing.mainId
               ? SessionReview{SessionMatch::OnTheDay, session, executionOf(logbook, outing, session)}
               : SessionReview{SessionMatch::Extra, session};
}

} // namespace

std::optional<SessionReview> reviewAgainstPlan(const Logbook& logbook, const Outing& outing)
{
    const DaySessions sessions = advisedOn(logbook, outing.day);
    const bool isRaceDay = !sessions.empty() && sessions.front().type.kind == WorkoutKind::Race;
    if (!logbook.advised.contains(outing.day) || !outing.isTraining() || outing.wasIll ||
        outing.is(WorkoutKind::Race) || isRaceDay || logbook.find(outing.mainId)->isTooFastToBeRun) {
        return std::nullopt;
    }
    SessionReview review = onItsOwnDay(logbook, outing, sessions);
    if (review.execution && isClearly(review.execution, outing, *review.session)) {
        return review;
    }
    return asMovedSession(logbook, outing).value_or(std::move(review));
}

} // namespace debrief
