#pragma once

#include "domain/Preferences.h"
#include "domain/Sport.h"
#include "domain/Thresholds.h"
#include "domain/Time.h"

#include <map>
#include <set>
#include <vector>

namespace debrief {

struct WorkoutType {
    Sport sport = Sport::Running;
    WorkoutKind kind = WorkoutKind::Easy;

    auto operator<=>(const WorkoutType&) const = default;
};

/// Monday first. A day without a value is a rest day.
using TrainingWeek = std::array<std::optional<WorkoutType>, daysPerWeek>;

/// A running race that the athlete plans or planned.
struct Race {
    QDate day;
    double distanceM = 0;

    bool operator==(const Race&) const = default;
};

inline constexpr ValueRange raceDistanceRangeM{800, 350'000};
inline constexpr ValueRange ceilingRangeMin{15, 720};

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
};

} // namespace debrief
