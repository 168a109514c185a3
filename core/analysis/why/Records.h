#pragma once

#include "analysis/Logbook.h"

namespace debrief::why {

inline constexpr std::array raceDistancesM{5000.0, 10'000.0, 21'097.5, 42'195.0};

enum class RecordKind {
    FastestRun, ///< Seconds for a race distance, as a whole outdoor workout.
    BestEffort, ///< The best mean output for a duration: graded speed, or watts.
    Farthest,   ///< Metres in one workout.
};

constexpr auto keysOf(RecordKind /*tag*/)
{
    return std::array{"fastest_run", "best_effort", "farthest"};
}

struct Record {
    RecordKind kind = RecordKind::Farthest;
    Sport sport = Sport::Running;
    double extent = 0; ///< The distance of a fastest run, or the duration of a best effort.
    double value = 0;
    WorkoutId id = 0;
    QDate day;
    std::optional<double> previous; ///< The record that stood before the period, if this one fell inside and beat it.
};

/// The records that stand at the end of the period.
[[nodiscard]] std::vector<Record> recordsOf(const Logbook& logbook, DateRange period);

/// An outdoor run's time for `distanceM`, if its own distance lies within these shares of that.
[[nodiscard]] std::optional<double> timeFor(const Entry& entry, double distanceM, ValueRange shares);

} // namespace debrief::why
