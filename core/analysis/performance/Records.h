#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief::why {

enum class RecordKind {
    FastestRun, ///< Seconds for a race distance: see timeOver.
    BestEffort, ///< The best believed output for a duration: see BestEffort.
    Farthest,   ///< Metres in one workout.
};

constexpr auto describe(RecordKind /*tag*/)
{
    using enum RecordKind;
    return std::to_array<EnumRow<RecordKind>>(
        {{FastestRun, "fastest_run"}, {BestEffort, "best_effort"}, {Farthest, "farthest"}});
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

/// The record that is worth telling of a workout: that of the longest distance, and a time before a distance. None in
/// a log of under eight weeks, where nearly every workout holds one.
[[nodiscard]] std::optional<Record> recordSetIn(const Logbook& logbook, const Outing& outing);

/// Each best that stood in its time, oldest first and ending with this one. Each `previous` is the one that it beat.
[[nodiscard]] std::vector<Record> historyOf(const Logbook& logbook, const Record& record);

/// What an outdoor race or tempo would come to over `distanceM`, if its own distance lies within these shares of that.
[[nodiscard]] std::optional<double> timeFor(const Outing& outing, double distanceM, ValueRange shares);

} // namespace debrief::why
