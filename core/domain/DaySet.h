#pragma once

#include "domain/Time.h"

#include <vector>

namespace debrief {

/// A set of days, held as ranges.
class DaySet {
public:
    /// An empty range, one that ends before it begins, adds nothing.
    void add(DateRange range);
    void removeFrom(QDate first);

    /// The newest run of days in `wanted` that the set lacks, cut down to its last `mostDays`.
    [[nodiscard]] std::optional<DateRange> newestGap(DateRange wanted, int mostDays) const;

    /// Oldest first. No two touch.
    [[nodiscard]] const std::vector<DateRange>& ranges() const { return m_ranges; }

private:
    std::vector<DateRange> m_ranges;
};

} // namespace debrief
