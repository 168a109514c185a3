#pragma once

#include "domain/Sport.h"
#include "domain/Thresholds.h"
#include "domain/Time.h"
#include "domain/Wellness.h"

#include <map>
#include <set>
#include <vector>

namespace debrief {

enum class Units { Metric, Imperial };

constexpr auto keysOf(Units /*tag*/)
{
    return std::array{"metric", "imperial"};
}

enum class Appearance { System, Light, Dark };

constexpr auto keysOf(Appearance /*tag*/)
{
    return std::array{"system", "light", "dark"};
}

enum class LoadBasis { Thresholds, TrainingEffect };

constexpr auto keysOf(LoadBasis /*tag*/)
{
    return std::array{"thresholds", "training_effect"};
}

enum class Language { System, English, Japanese };

constexpr auto keysOf(Language /*tag*/)
{
    return std::array{"system", "en", "ja"};
}

enum class LlmProvider { None, Anthropic, OpenAi };

constexpr auto keysOf(LlmProvider /*tag*/)
{
    return std::array{"none", "anthropic", "openai"};
}

/// Settings of one value each.
struct Preferences {
    Units units = Units::Metric;
    Appearance appearance = Appearance::System;
    LoadBasis loadBasis = LoadBasis::Thresholds;
    std::optional<double> startingFitness; ///< CTL before the first workout.
    double sleepNeedHours = 8;
    std::optional<NightSource> nightSource; ///< Without one, the device with the most recent nights.
    QString watchedFolder;                  ///< Empty for none.
    bool importsFromWatches = true;
    Language language = Language::System;
    LlmProvider llmProvider = LlmProvider::None;
    QString llmUrl; ///< Empty for the provider's own.
    QString llmModel;
    bool sharesOuraApiDataWithAi = false;

    bool operator==(const Preferences&) const = default;
};

inline constexpr ValueRange startingFitnessRange{0, 200};
inline constexpr ValueRange sleepNeedRangeHours{5, 12};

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

/// Everything that the athlete typed, apart from edits of single workouts.
struct Profile {
    Preferences preferences;
    std::vector<DatedThreshold> thresholds; ///< Oldest first.
    std::optional<TrainingWeek> week;       ///< Without one, the week is inferred.
    std::map<WorkoutType, int> ceilingsMin; ///< The longest that Debrief may prescribe.
    std::vector<Race> races;                ///< Oldest first. Past ones stay, so that old cards do not change.
    std::set<QDate> illDays;
};

} // namespace debrief
