#pragma once

#include "domain/Wellness.h"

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

/// What the plan does while no race is saved.
enum class PlanAim { Gentle, Keep, Build };

constexpr auto describe(PlanAim /*tag*/)
{
    using enum PlanAim;
    return std::to_array<EnumRow<PlanAim>>({
        {Gentle, "gentle", QT_TRANSLATE_NOOP("Names", "My usual week, with a small step up")},
        {Keep, "keep", QT_TRANSLATE_NOOP("Names", "Keep my fitness")},
        {Build, "build", QT_TRANSLATE_NOOP("Names", "Build my fitness")},
    });
}

enum class Weekday { Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday };

constexpr auto describe(Weekday /*tag*/)
{
    using enum Weekday;
    return std::to_array<EnumRow<Weekday>>({
        {Monday, "monday", QT_TRANSLATE_NOOP("Names", "Monday")},
        {Tuesday, "tuesday", QT_TRANSLATE_NOOP("Names", "Tuesday")},
        {Wednesday, "wednesday", QT_TRANSLATE_NOOP("Names", "Wednesday")},
        {Thursday, "thursday", QT_TRANSLATE_NOOP("Names", "Thursday")},
        {Friday, "friday", QT_TRANSLATE_NOOP("Names", "Friday")},
        {Saturday, "saturday", QT_TRANSLATE_NOOP("Names", "Saturday")},
        {Sunday, "sunday", QT_TRANSLATE_NOOP("Names", "Sunday")},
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
    PlanAim planAim = PlanAim::Gentle;
    std::optional<double> runDaysPerWeek; ///< Like the next two, taken from the log unless set.
    std::optional<Weekday> longRunDay;
    std::optional<double> mostWeeklyKm;
    bool fetchesWeather = false; ///< It tells the service roughly where the athlete trains.
    bool sendsPlanToIntervals = false;

    bool operator==(const Preferences&) const = default;
};

} // namespace debrief
