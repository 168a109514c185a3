#pragma once

#include "analysis/why/Observations.h"

namespace debrief::why {

/// What was different about a workout, rather than about the athlete's recovery.
enum class Condition { Effort, Hills, Heat, Wind, Duration, Surface, Fitness };

struct ConditionRow {
    Condition id;
    const char* key;
    Label label;
    Label above; ///< How it reads when there is more of it than usual.
    Label below;
};

constexpr auto describe(Condition /*tag*/)
{
    using enum Condition;
    return std::to_array<ConditionRow>({
        {Effort, "effort", QT_TRANSLATE_NOOP("Names", "Effort"), QT_TRANSLATE_NOOP("Names", "A harder effort"),
         QT_TRANSLATE_NOOP("Names", "An easier effort")},
        {Hills, "hills", QT_TRANSLATE_NOOP("Names", "Hills"), QT_TRANSLATE_NOOP("Names", "Tougher terrain"),
         QT_TRANSLATE_NOOP("Names", "Gentler terrain")},
        {Heat, "heat", QT_TRANSLATE_NOOP("Names", "Heat"), QT_TRANSLATE_NOOP("Names", "Warmer weather"),
         QT_TRANSLATE_NOOP("Names", "Cooler weather")},
        {Wind, "wind", QT_TRANSLATE_NOOP("Names", "Wind"), QT_TRANSLATE_NOOP("Names", "More wind"),
         QT_TRANSLATE_NOOP("Names", "Less wind")},
        {Duration, "duration", QT_TRANSLATE_NOOP("Names", "Duration"), QT_TRANSLATE_NOOP("Names", "A longer workout"),
         QT_TRANSLATE_NOOP("Names", "A shorter workout")},
        {Surface, "surface", QT_TRANSLATE_NOOP("Names", "Surface"), QT_TRANSLATE_NOOP("Names", "The surface"),
         QT_TRANSLATE_NOOP("Names", "The surface")},
        {Fitness, "fitness_trend", QT_TRANSLATE_NOOP("Names", "Fitness trend"),
         QT_TRANSLATE_NOOP("Names", "Your recent trend"), QT_TRANSLATE_NOOP("Names", "Your recent trend")},
    });
}

/// What tells how hard the athlete went.
enum class EffortGauge {
    HeartRate, ///< For pace and power.
    Output,    ///< For heart rate, its drift and cadence.
    Kind,      ///< For efficiency, which holds both of those, and where the sensor is missing.
};

constexpr auto describe(EffortGauge /*tag*/)
{
    using enum EffortGauge;
    return std::to_array<EnumRow<EffortGauge>>({{HeartRate, "heart_rate"}, {Output, "output"}, {Kind, "workout_kind"}});
}

[[nodiscard]] EffortGauge bestGaugeFor(Metric metric);
[[nodiscard]] bool hasGauge(const Observation& observation, EffortGauge gauge);

/// One column of the predictor. A condition can take several.
struct Term {
    Condition condition = Condition::Effort;
    std::function<std::optional<double>(const Observation&)> read;
};

/// Whether most have real weather. Heat is then in degrees of heatExcessC, and wind has a term.
[[nodiscard]] bool haveWeather(std::span<const Observation> observations);

/// The terms for these workouts, the most needed first.
[[nodiscard]] std::vector<Term> termsFor(std::span<const Observation> observations, EffortGauge gauge);

/// Each surface is a setting of its own.
[[nodiscard]] int settingOf(const Observation& observation);
/// Workouts of one group scatter alike: those of one setting, with the brief ones apart, as their pulse has not
/// settled.
[[nodiscard]] int scatterGroupOf(const Observation& observation);

/// A condition as one number for people: beats, output, metres a kilometre, degrees, m/s or seconds.
[[nodiscard]] std::optional<double> measureOf(Condition condition, EffortGauge gauge, const Observation& observation);

} // namespace debrief::why
