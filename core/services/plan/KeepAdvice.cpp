#include "services/plan/KeepAdvice.h"

#include "coach/planning/PlanAhead.h"
#include "services/athlete/OpenLogbook.h"
#include "store/AdvisedDays.h"

namespace debrief {
namespace {

AdvisedDays adviceOn(const Logbook& logbook, QDate today)
{
    AdvisedDays days;
    for (const PlanDay& day : planAhead(logbook, today, 1 + daysPerWeek).days) {
        days[day.day] = {day.sessions()};
    }
    return days;
}

bool isSameAdvice(const AdvisedDays::value_type& one, const AdvisedDays::value_type& other)
{
    return one.first == other.first && one.second.sessions == other.second.sessions;
}

Result<> markWhatRestsOnOuraApi(AdvisedDays& days, Database& database, QDate today)
{
    return openLogbook(database, OriginSet::all().without(Origin::OuraApi)).map([&](const Logbook& gated) {
        const AdvisedDays unaware = adviceOn(gated, today);
        for (auto& day : days) {
            const auto other = unaware.find(day.first);
            day.second.restsOnOuraApi = other == unaware.end() || !isSameAdvice(day, *other);
        }
    });
}

QDate firstDayToAdvise(const Logbook& logbook, QDate today)
{
    QDate first = today;
    // A workout from another time zone may be dated tomorrow.
    for (const Outing& outing : logbook.outingsIn({today, today.addDays(1)})) {
        first = outing.isTraining() ? outing.day.addDays(1) : first;
    }
    return first;
}

} // namespace

void keepAdvice(Database& database, const Logbook& logbook, QDate today)
{
    if (logbook.entries.empty() || database.isInMemory()) {
        return;
    }
    const QDate first = firstDayToAdvise(logbook, today);
    std::ignore = guarded([&]() -> Result<> {
        AdvisedDays days = adviceOn(logbook, today);
        days.erase(days.begin(), days.lower_bound(first));
        if (std::ranges::equal(days, loadAdvisedDays(database, OriginSet::all(), first), isSameAdvice)) {
            return {};
        }
        // Oura's nights can also come by way of intervals.icu.
        const bool hasApiNights = std::ranges::any_of(logbook.wellness, [](const WellnessDay& night) {
            return night.origin == Origin::OuraApi || night.origin == Origin::Intervals;
        });
        return (hasApiNights ? markWhatRestsOnOuraApi(days, database, today) : Result<>()).map([&] {
            replaceAdvisedDays(database, first, days);
        });
    });
}

} // namespace debrief
