#include "coach/review/MissedSessions.h"

#include "coach/review/SessionReview.h"

#include <algorithm>
#include <functional>

namespace debrief {

const PlannedSession* missedSessionOn(const Logbook& logbook, QDate day, QDate today)
{
    const auto advice = logbook.advised.find(day);
    if (day >= today || advice == logbook.advised.end() || advice->second.empty() ||
        logbook.profile.illDays.contains(day) || logbook.hasTrainedOn(day)) {
        return nullptr;
    }
    const QDate morrow = day.addDays(1);
    const bool wasMadeUp = std::ranges::any_of(logbook.outingsIn({morrow, morrow}), [&logbook](const Outing& outing) {
        const auto review = reviewAgainstPlan(logbook, outing);
        return review && review->match == SessionMatch::DayLate;
    });
    return wasMadeUp ? nullptr : &advice->second.front();
}

std::optional<QDate> lastDayBeforeLapse(const Logbook& logbook, QDate today)
{
    // Fewer are as likely a file that is still on the watch, and nobody wants to be chased for those.
    constexpr int fewestIdleDays = 3;
    const auto last = std::find_if(logbook.outings.rbegin(), logbook.outings.rend(), std::mem_fn(&Outing::isTraining));
    if (last == logbook.outings.rend() || last->day.daysTo(today) <= fewestIdleDays) {
        return std::nullopt;
    }
    const bool hasMissed = std::any_of(logbook.advised.upper_bound(last->day), logbook.advised.end(),
                                       [&](const auto& day) { return missedSessionOn(logbook, day.first, today); });
    return hasMissed ? std::optional(last->day) : std::nullopt;
}

} // namespace debrief
