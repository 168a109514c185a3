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

constexpr auto describe(Units /*tag*/)
{
    using enum Units;
    return std::to_array<EnumRow<Units>>({
        {Metric, "metric", QT_TRANSLATE_NOOP("Names", "Metric")},
        {Imperial, "imperial", QT_TRANSLATE_NOOP("Names", "Imperial")},
    });
}

enum class Appearance { System, Light, Dark };

constexpr auto describe(Appearance /*tag*/)
{
    using enum Appearance;
    return std::to_array<EnumRow<Appearance>>({
        {System, "system", QT_TRANSLATE_NOOP("Names", "System")},
        {Light, "light", QT_TRANSLATE_NOOP("Names", "Light")},
        {Dark, "dark", QT_TRANSLATE_NOOP("Names", "Dark")},
    });
}

enum class LoadBasis { Thresholds, TrainingEffect };

constexpr auto describe(LoadBasis /*tag*/)
{
    using enum LoadBasis;
    return std::to_array<EnumRow<LoadBasis>>({
        {Thresholds, "thresholds", QT_TRANSLATE_NOOP("Names", "Thresholds")},
        {TrainingEffect, "training_effect", QT_TRANSLATE_NOOP("Names", "Training Effect")},
    });
}

enum class Language { System, English, Japanese };

constexpr auto describe(Language /*tag*/)
{
    using enum Language;
    return std::to_array<EnumRow<Language>>({
        {System, "system", QT_TRANSLATE_NOOP("Names", "System")},
        {English, "en", "English"},
        {Japanese, "ja", "日本語"},
    });
}

enum class LlmProvider { None, Anthropic, OpenAi };

constexpr auto describe(LlmProvider /*tag*/)
{
    using enum LlmProvider;
    return std::to_array<EnumRow<LlmProvider>>({
        {None, "none", QT_TRANSLATE_NOOP("Names", "None")},
        {Anthropic, "anthropic", "Anthropic"},
        {OpenAi, "openai", QT_TRANSLATE_NOOP("Names", "OpenAI-compatible")},
    });
}

/// Settings of one value each. Each has a row in SettingFields.cpp.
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
    bool showsMapTiles = false; ///< They tell their server where the athlete runs.
    QString mapTileUrl;         ///< Empty for OpenStreetMap's own.

    bool operator==(const Preferences&) const = default;
};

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
