#pragma once

#include "domain/PlannedSession.h"
#include "domain/Preferences.h"
#include "domain/Thresholds.h"
#include "domain/Time.h"

#include <map>
#include <set>
#include <vector>

namespace debrief {

/// Monday first. A day without a value is a rest day.
using TrainingWeek = std::array<std::optional<WorkoutType>, daysPerWeek>;

/// The plan leads to an A race. The others are tune-ups on the way, with a few easy days or one.
enum class RacePriority { A, B, C };

constexpr auto describe(RacePriority /*tag*/)
{
    using enum RacePriority;
    return std::to_array<EnumRow<RacePriority>>({
        {A, "a", QT_TRANSLATE_NOOP("Names", "Main race")},
        {B, "b", QT_TRANSLATE_NOOP("Names", "Tune-up")},
        {C, "c", QT_TRANSLATE_NOOP("Names", "Training race")},
    });
}

/// A running race that the athlete plans or planned.
struct Race {
    QDate day;
    double distanceM = 0;
    QString name;
    std::optional<double> goalS;
    RacePriority priority = RacePriority::A;

    bool operator==(const Race&) const = default;
};

inline constexpr ValueRange raceDistanceRangeM{800, 350'000};
inline constexpr ValueRange ceilingRangeMin{15, 720};
inline constexpr ValueRange goalPaceRangeSPerKm{100, 1800};
inline constexpr int longestRaceName = 100;

/// How the athlete was on a morning. Being ill is in `Profile::illDays`.
struct CheckIn {
    std::optional<int> feel; ///< Higher is better.
    std::optional<int> pain; ///< 0 says that it is gone.
    QString painPlace;

    bool operator==(const CheckIn&) const = default;
};

inline constexpr ValueRange feelRange{1, 5};
inline constexpr ValueRange painRange{0, 10};
inline constexpr int longestPainPlace = 60;

enum class DayChangeKind {
    Moved,   ///< The day takes another's session, or its rest.
    Skipped, ///< Its session is dropped.
    Blocked, ///< There is no time on it, and the week is laid out round it.
};

constexpr auto describe(DayChangeKind /*tag*/)
{
    using enum DayChangeKind;
    return std::to_array<EnumRow<DayChangeKind>>({{Moved, "moved"}, {Skipped, "skipped"}, {Blocked, "blocked"}});
}

/// What the athlete did to one day of the plan.
struct DayChange {
    DayChangeKind kind = DayChangeKind::Skipped;
    std::optional<SessionOutline> session; ///< That was moved here.
    QDate swappedWith;                     ///< The other day of a move.

    bool operator==(const DayChange&) const = default;
};

/// What the athlete said of a pair. One that is only named on workouts needs no entry.
struct Shoe {
    QString name;
    double earlierM = 0;     ///< Run in them before this log.
    double limitM = 700'000; ///< Where the reminder comes.
    bool isRetired = false;

    bool operator==(const Shoe&) const = default;
};

/// Everything that the athlete typed, apart from edits of single workouts.
struct Profile {
    Preferences preferences;
    std::vector<DatedThreshold> thresholds; ///< Oldest first.
    std::optional<TrainingWeek> week;       ///< Without one, the week is inferred.
    std::map<WorkoutType, int> ceilingsMin; ///< The longest that Debrief may prescribe.
    std::vector<Race> races;                ///< Oldest first. Past ones stay, so that old cards do not change.
    std::set<QDate> illDays;
    std::vector<Shoe> shoes;
    std::map<QDate, QString> defaultShoes; ///< From each day on, the pair of a run that names none. Empty for no pair.
    std::map<QDate, CheckIn> checkIns;
    std::map<QDate, DayChange> dayChanges;
};

} // namespace debrief
