#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

enum class WeekSource {
    Athlete,
    Inferred,  ///< Weekdays repeat.
    Irregular, ///< They do not, or it is too early to tell: days are chosen from what came just before.
};

constexpr auto describe(WeekSource /*tag*/)
{
    using enum WeekSource;
    return std::to_array<EnumRow<WeekSource>>({{Athlete, "athlete"}, {Inferred, "inferred"}, {Irregular, "irregular"}});
}

struct Schedule {
    WeekSource source = WeekSource::Irregular;
    TrainingWeek week; ///< All rest where irregular.
    int doneInSevenDays = 0;
    std::optional<int> plannedPerWeek; ///< Absent until there are whole weeks to count.

    [[nodiscard]] std::optional<double> adherence() const;
    [[nodiscard]] bool holds(WorkoutType type) const;
};

/// The training week as known at the end of `day`.
[[nodiscard]] Schedule scheduleOn(const Logbook& logbook, QDate day);

[[nodiscard]] inline bool isTrainingRun(const Outing& outing)
{
    return outing.sport == Sport::Running && outing.isTraining();
}

/// The last eight spans of seven days up to `day`, newest first, without those that held no training or began before
/// the history did.
[[nodiscard]] std::vector<DateRange> trainedWeeks(const Logbook& logbook, QDate day);

/// The days that a sport has in the week of `day`: those that the athlete wrote, else as many as they usually give it,
/// on its commonest weekdays.
[[nodiscard]] TrainingWeek daysOfSport(const Logbook& logbook, QDate day, Sport sport);

/// Those of each sport but `taken`.
[[nodiscard]] std::vector<TrainingWeek> weeksOfOtherSports(const Logbook& logbook, QDate day, Sport taken);

/// Whether three weeks in a row have each held more than the last, which earns a lighter one.
[[nodiscard]] bool followsThreeRises(const Logbook& logbook, QDate day);

/// Whether much of it was in zone 4 or above: the only sign of a hard effort where the kind is unknown.
[[nodiscard]] bool hadHighPulse(const Outing& outing);

/// Whether its main workout was hard or long.
[[nodiscard]] bool wasDemandingDay(const Logbook& logbook, QDate day);

/// What `day` would hold if nothing spoke against it; nothing means rest. Looks at earlier days only.
[[nodiscard]] std::optional<WorkoutType> plannedFor(const Logbook& logbook, const Schedule& schedule, QDate day);

/// The sport with most outings in the eight weeks up to `day`, else that of the last outing, else running.
[[nodiscard]] Sport mainSport(const Logbook& logbook, QDate day);

/// Days from the last run, ride or swim up to `day`; 0 if there was one on that day.
[[nodiscard]] std::optional<int> daysSinceTraining(const Logbook& logbook, QDate day);

} // namespace debrief
