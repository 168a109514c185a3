#include "analysis/statistics/SlidingSample.h"

#include <algorithm>
#include <cmath>

namespace debrief {

void SlidingSample::add(QDate day, double value)
{
    // It has no place in an order, and could not be found again.
    if (std::isnan(value)) {
        return;
    }
    m_byDay.emplace_back(day, value);
    m_ascending.insert(std::ranges::upper_bound(m_ascending, value), value);
}

void SlidingSample::dropBefore(QDate day)
{
    for (; !m_byDay.empty() && m_byDay.front().first < day; m_byDay.pop_front()) {
        m_ascending.erase(std::ranges::lower_bound(m_ascending, m_byDay.front().second));
    }
}

std::optional<double> SlidingSample::quantile(double share) const
{
    if (m_ascending.empty()) {
        return std::nullopt;
    }
    const double position = share * static_cast<double>(m_ascending.size() - 1);
    const auto lower = static_cast<std::size_t>(position);
    return std::lerp(m_ascending[lower], m_ascending[std::min(lower + 1, m_ascending.size() - 1)],
                     position - std::floor(position));
}

} // namespace debrief
