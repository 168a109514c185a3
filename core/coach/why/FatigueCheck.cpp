#include "coach/why/FatigueCheck.h"

#include <algorithm>

namespace debrief::why {
namespace {

FatigueVerdict verdictOf(const Situation& situation, const std::vector<WeekReading>& readings)
{
    if (std::ranges::any_of(situation.flags, &Flag::isUrgent)) {
        return FatigueVerdict::EaseOff;
    }
    if (std::ranges::any_of(situation.flags, &Flag::callsForEasingOff) || situation.pain ||
        situation.isReturningFromIllness()) {
        return FatigueVerdict::TakeCare;
    }
    if (std::ranges::count(readings, Standing::Strained, &WeekReading::standing) > 0) {
        return FatigueVerdict::Watch;
    }
    return situation.fatigue ? FatigueVerdict::Fine : FatigueVerdict::TooEarly;
}

} // namespace

QDate nextOpenDay(const Logbook& logbook, QDate day)
{
    return day.addDays(logbook.hasTrainedOn(day) ? 1 : 0);
}

FatigueCheck checkFatigue(const Logbook& logbook, QDate day)
{
    const QDate open = nextOpenDay(logbook, day);
    FatigueCheck check{.day = day,
                       .readings = readWeek(logbook, mainSport(logbook, day), day, open.addDays(-1)),
                       .outlook = outlookFor(logbook, open, day)};
    check.verdict = verdictOf(check.outlook.situation, check.readings);
    return check;
}

} // namespace debrief::why
