#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief::why {

inline constexpr int illnessMemoryDays = 14;

/// What the athlete said of themselves, as it was known before a workout on each day of a period.
class SelfReports {
public:
    SelfReports(const Logbook& logbook, DateRange period);

    [[nodiscard]] std::optional<double> feelOn(QDate day) const;
    /// By how many points the runs of the week before felt harder than their pace usually does. A run's own rating
    /// comes after it, and would explain its pace by itself.
    [[nodiscard]] std::optional<double> feltEffortBefore(QDate day) const;

    // Nobody reports each day that they are well. So these two are 0 between reports, and unknown without any.
    [[nodiscard]] std::optional<double> painOn(QDate day) const;
    [[nodiscard]] std::optional<double> illDaysBefore(QDate day) const;

private:
    std::map<QDate, int> m_feels;
    std::map<QDate, int> m_pains;
    std::set<QDate> m_illMornings;
    std::set<QDate> m_illWorkoutDays;
    std::multimap<QDate, double> m_effortsOverUsual;
};

} // namespace debrief::why
