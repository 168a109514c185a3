#include "coach/planning/RunDays.h"

#include "analysis/statistics/Statistics.h"
#include "coach/planning/Schedule.h"

#include <bitset>
#include <utility>

namespace debrief {
namespace {

using WeekdaySet = std::bitset<daysPerWeek>;
using WeekdayShares = std::array<double, daysPerWeek>;

/// The share of recent weeks in which each weekday held that.
struct RunHabits {
    WeekdayShares any{};
    WeekdayShares hard{};
    WeekdayShares longest{};
    std::vector<double> dayCounts;
    WeekdaySet otherSports;
    WeekdaySet demanding; ///< In another sport.
};

int weekdayAfter(int weekday, int days)
{
    return (weekday + days + daysPerWeek) % daysPerWeek;
}

void addWeekOfRuns(RunHabits& habits, std::span<const Outing> outings, double share)
{
    WeekdaySet ran;
    const Outing* longest = nullptr;
    for (const Outing& outing : outings) {
        if (isTrainingRun(outing)) {
            const int weekday = outing.day.dayOfWeek() - 1;
            habits.any.at(weekday) += ran.test(weekday) ? 0 : share;
            habits.hard.at(weekday) += outing.wasHard() && !outing.is(WorkoutKind::Race) ? share : 0;
            ran.set(weekday);
            if (outing.is(WorkoutKind::Long) && (longest == nullptr || outing.durationS >= longest->durationS)) {
                longest = &outing;
            }
        }
    }
    if (longest != nullptr) {
        habits.longest.at(longest->day.dayOfWeek() - 1) += share;
    }
    if (ran.any()) {
        habits.dayCounts.push_back(static_cast<double>(ran.count()));
    }
}

RunHabits runHabitsBefore(const Logbook& logbook, QDate monday)
{
    RunHabits habits;
    const std::vector<DateRange> weeks = trainedWeeks(logbook, monday.addDays(-1));
    for (const DateRange& week : weeks) {
        addWeekOfRuns(habits, logbook.outingsIn(week), 1 / static_cast<double>(weeks.size()));
    }
    return habits;
}

/// A week that the athlete wrote counts as a habit that outweighs any other.
void addFixedDays(RunHabits& habits, const Logbook& logbook, QDate monday)
{
    constexpr double written = 10;
    for (const Sport sport : coachedSports) {
        if (sport == Sport::Running && !logbook.profile.week) {
            continue;
        }
        const TrainingWeek days = daysOfSport(logbook, monday, sport);
        for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
            const auto& type = days.at(weekday);
            if (type && sport == Sport::Running) {
                habits.any.at(weekday) += written;
                habits.longest.at(weekday) += type->kind == WorkoutKind::Long ? 2 * written : written;
                habits.hard.at(weekday) += isHard(type->kind) ? written : 0;
            } else if (type) {
                habits.otherSports.set(weekday);
                habits.demanding[weekday] = habits.demanding[weekday] || type->kind >= WorkoutKind::Long;
            }
        }
    }
}

int longRunWeekday(const RunHabits& habits, const Preferences& preferences)
{
    if (preferences.longRunDay) {
        return static_cast<int>(*preferences.longRunDay);
    }
    // Without a clear habit, it is on the weekend.
    WeekdayShares scores{0, 0, 0, 0, 0, 0.2, 0.25};
    for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
        scores.at(weekday) += habits.longest.at(weekday) - (habits.demanding.test(weekday) ? 1 : 0);
    }
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

/// The most habitual days, spread over the week, and if need be with the day before the long run free.
WeekdaySet runWeekdays(const RunHabits& habits, int runCount, int longDay)
{
    WeekdaySet best;
    double bestScore = std::numeric_limits<double>::lowest();
    for (unsigned bits = 0; bits < 1U << daysPerWeek; ++bits) {
        const WeekdaySet days(bits);
        if (static_cast<int>(days.count()) != runCount || !days.test(longDay)) {
            continue;
        }
        double score = days.test(weekdayAfter(longDay, -1)) ? -0.1 : 0;
        for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
            if (days.test(weekday)) {
                score += habits.any.at(weekday) - (days.test(weekdayAfter(weekday, 1)) ? 0.2 : 0) -
                         (habits.otherSports.test(weekday) ? 0.3 : 0);
            }
        }
        if (score > bestScore) {
            best = days;
            bestScore = score;
        }
    }
    return best;
}

bool isClearOfDemandingDays(const RunDays& days, const RunHabits& habits, int weekday)
{
    return std::ranges::none_of(std::array{-1, 0, 1}, [&](int offset) {
        const int neighbour = weekdayAfter(weekday, offset);
        return days.at(neighbour) >= RunRole::Workout || habits.demanding.test(neighbour);
    });
}

void addWorkoutDay(RunDays& days, const RunHabits& habits, int longDay)
{
    constexpr std::array liking{0.0, 0.0, 0.03, 0.01, 0.02, 0.0, 0.0}; // By the days since the long run.
    std::optional<int> best;
    const auto scoreOf = [&](int weekday) {
        return habits.hard.at(weekday) + liking.at(weekdayAfter(weekday, -longDay));
    };
    for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
        if (days.at(weekday) == RunRole::Easy && isClearOfDemandingDays(days, habits, weekday) &&
            (!best || scoreOf(weekday) > scoreOf(*best))) {
            best = weekday;
        }
    }
    if (best) {
        days.at(*best) = RunRole::Workout;
    }
}

void clearBlockedDays(RunDays& days, const RunHabits& habits, const Profile& profile, QDate monday)
{
    const auto isFree = [&](int weekday) {
        return weekday >= 0 && weekday < daysPerWeek && !profile.dayChanges.contains(monday.addDays(weekday));
    };
    for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
        const auto change = profile.dayChanges.find(monday.addDays(weekday));
        if (change == profile.dayChanges.end() || change->second.kind != DayChangeKind::Blocked) {
            continue;
        }
        const RunRole role = std::exchange(days.at(weekday), RunRole::Rest);
        for (const int offset : {1, -1, 2, -2}) {
            if (role >= RunRole::Workout && isFree(weekday + offset) &&
                isClearOfDemandingDays(days, habits, weekday + offset)) {
                days.at(weekday + offset) = role;
                break;
            }
        }
    }
}

} // namespace

int usualRunDayCount(const Logbook& logbook, QDate monday)
{
    constexpr double fewestRunDays = 3;
    const auto usual = quantile(runHabitsBefore(logbook, monday).dayCounts, 0.7);
    return static_cast<int>(std::lround(std::clamp(usual.value_or(0), fewestRunDays, daysPerWeek - 1.0)));
}

RunDays layOutRuns(const Logbook& logbook, QDate monday, int runCount, int workoutCount)
{
    RunHabits habits = runHabitsBefore(logbook, monday);
    addFixedDays(habits, logbook, monday);
    const int longDay = longRunWeekday(habits, logbook.profile.preferences);
    const WeekdaySet running = runWeekdays(habits, runCount, longDay);
    RunDays days{};
    for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
        days.at(weekday) = running.test(weekday) ? RunRole::Easy : RunRole::Rest;
    }
    days.at(longDay) = RunRole::Long;
    for (int i = 0; i < workoutCount; ++i) {
        addWorkoutDay(days, habits, longDay);
    }
    clearBlockedDays(days, habits, logbook.profile, monday);
    return days;
}

} // namespace debrief
