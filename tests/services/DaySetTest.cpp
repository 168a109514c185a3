#include "domain/DaySet.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace debrief::test {
namespace {

RC_GTEST_PROP(DaySet, ItsGapsAreExactlyTheMissingDaysNewestFirst, ())
{
    const QDate first(2026, 1, 1);
    const auto anyDay = [&] { return first.addDays(*rc::gen::resize(100, rc::gen::inRange(-5, 65))); };
    DaySet set;
    std::set<QDate> days;
    for (int count = *rc::gen::inRange(0, 8); count > 0; --count) {
        const DateRange range = daysEnding(anyDay(), *rc::gen::inRange(0, 15));
        set.add(range);
        for (QDate day = range.first; day <= range.last; day = day.addDays(1)) {
            days.insert(day);
        }
    }
    const QDate cut = anyDay();
    set.removeFrom(cut);
    days.erase(days.lower_bound(cut), days.end());

    const DateRange wanted{first, first.addDays(59)};
    QDate previous = wanted.last.addDays(1);
    while (const auto gap = set.newestGap(wanted, 9)) {
        RC_ASSERT(gap->last < previous && gap->first >= wanted.first && gap->first.daysTo(gap->last) < 9);
        for (QDate day = gap->first; day <= gap->last; day = day.addDays(1)) {
            RC_ASSERT(days.insert(day).second);
        }
        previous = gap->first;
        set.add(*gap);
    }
    RC_ASSERT(std::distance(days.lower_bound(wanted.first), days.upper_bound(wanted.last)) == 60);
}

} // namespace
} // namespace debrief::test
