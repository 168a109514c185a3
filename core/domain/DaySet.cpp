#include "domain/DaySet.h"

#include <algorithm>
#include <ranges>

namespace debrief {

void DaySet::add(DateRange range)
{
    if (range.last < range.first) {
        return;
    }
    std::vector<DateRange> apart;
    for (const DateRange& other : m_ranges) {
        if (other.last.addDays(1) < range.first || range.last.addDays(1) < other.first) {
            apart.push_back(other);
        } else {
            range = {std::min(range.first, other.first), std::max(range.last, other.last)};
        }
    }
    apart.insert(std::ranges::upper_bound(apart, range.first, {}, &DateRange::first), range);
    m_ranges = std::move(apart);
}

void DaySet::removeFrom(QDate first)
{
    std::erase_if(m_ranges, [first](const DateRange& range) { return range.first >= first; });
    if (!m_ranges.empty()) {
        m_ranges.back().last = std::min(m_ranges.back().last, first.addDays(-1));
    }
}

std::optional<DateRange> DaySet::newestGap(DateRange wanted, int mostDays) const
{
    DateRange gap = wanted;
    for (const DateRange& range : std::views::reverse(m_ranges)) {
        if (range.contains(gap.last)) {
            gap.last = range.first.addDays(-1);
        } else if (range.last < gap.last) {
            gap.first = std::max(gap.first, range.last.addDays(1));
        }
    }
    gap.first = std::max(gap.first, daysEnding(gap.last, mostDays).first);
    return gap.first <= gap.last ? std::optional(gap) : std::nullopt;
}

} // namespace debrief
