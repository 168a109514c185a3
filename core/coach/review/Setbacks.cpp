#include "coach/review/Setbacks.h"

#include <algorithm>

namespace debrief {
namespace {

std::vector<DateRange> illSpellsIn(const Logbook& logbook, QDate today)
{
    constexpr int longestGapDays = 2; // Nobody opens a training log on each day of a fever.
    std::set<QDate> days = logbook.profile.illDays;
    for (const Outing& outing : logbook.outings) {
        if (outing.wasIll) {
            days.insert(outing.day);
        }
    }
    days.erase(days.upper_bound(today), days.end());
    std::vector<DateRange> spells;
    for (const QDate day : days) {
        if (spells.empty() || spells.back().last.daysTo(day) > 1 + longestGapDays) {
            spells.push_back({day, day});
        }
        spells.back().last = day;
    }
    return spells;
}

void addRunningBefore(Setback& setback, const Logbook& logbook)
{
    constexpr int usualWeeks = 4;
    constexpr int usualDays = usualWeeks * daysPerWeek;
    const auto isLogged = [&](DateRange range) { return !logbook.entriesIn({QDate(), range.first}).empty(); };
    const DateRange week = daysEnding(setback.days.first.addDays(-1), daysPerWeek);
    if (!isLogged(week)) {
        return;
    }
    setback.weekBefore = volumeIn(logbook, week, Sport::Running);
    for (const Outing& outing : logbook.outingsIn(week)) {
        if (outing.sport == Sport::Running) {
            setback.longestRunM = std::max(setback.longestRunM, outing.distanceM.value_or(0));
        }
    }
    if (const DateRange earlier = daysEnding(week.first.addDays(-1), usualDays); isLogged(earlier)) {
        setback.usualWeeklyM = volumeIn(logbook, earlier, Sport::Running).distanceM / usualWeeks;
    }
}

} // namespace

std::vector<Setback> setbacksIn(const Logbook& logbook, QDate today)
{
    std::vector<Setback> setbacks;
    for (const PainSpell& spell : painSpells(logbook.profile, today)) {
        setbacks.push_back({spell.reported, spell});
    }
    for (const DateRange days : illSpellsIn(logbook, today)) {
        setbacks.push_back({days});
    }
    for (Setback& setback : setbacks) {
        addRunningBefore(setback, logbook);
    }
    std::ranges::stable_sort(setbacks, std::greater(), [](const Setback& setback) { return setback.days.first; });
    return setbacks;
}

} // namespace debrief
