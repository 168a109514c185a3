#pragma once

#include <QDate>

#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace debrief {

/// The values of a window of days that moves forward. They are kept in order, so a quantile costs nothing.
class SlidingSample {
public:
    /// Oldest first.
    void add(QDate day, double value);
    void dropBefore(QDate day);

    [[nodiscard]] std::span<const double> ascending() const { return m_ascending; }
    /// As `quantile` in Statistics.h.
    [[nodiscard]] std::optional<double> quantile(double share) const;

private:
    std::deque<std::pair<QDate, double>> m_byDay;
    std::vector<double> m_ascending;
};

} // namespace debrief
