#pragma once

#include "domain/Enums.h"

namespace debrief {

/// In milliseconds, millimetres, percent, steps a minute and metres a step.
enum class GaitMetric { GroundContact, VerticalOscillation, VerticalRatio, Cadence, StrideLength };

/// How one metric behaves in runners at large. Changes are shares of the value, taken as differences of logarithms.
struct GaitTraits {
    /// The least scatter that is assumed, however quiet the sensor: a change of twice this is the least worth telling.
    double leastScatter;
    /// The least change over a whole run that counts as a fade. Nothing for a metric that only mirrors another.
    std::optional<double> leastFade;
    int tiredSign;      ///< Which way it moves when a runner tires at the same pace.
    double perSpeed;    ///< For each share of speed.
    double perUphill;   ///< For each unit of grade, at the same speed.
    double perDownhill; ///< Likewise, so a positive one lowers the metric on a descent.
};

struct GaitMetricRow {
    GaitMetric id;
    const char* key;
    Label label;
    GaitTraits traits;
};

constexpr auto describe(GaitMetric /*tag*/)
{
    using enum GaitMetric;
    return std::to_array<GaitMetricRow>({
        {GroundContact,
         "ground_contact_time",
         QT_TRANSLATE_NOOP("Names", "Ground contact"),
         {0.022, 0.03, +1, -0.42, 0.35, 0.2}},
        {VerticalOscillation,
         "vertical_oscillation",
         QT_TRANSLATE_NOOP("Names", "Vertical oscillation"),
         {0.03, 0.04, +1, 0.15, -0.7, -0.45}},
        {VerticalRatio,
         "vertical_ratio",
         QT_TRANSLATE_NOOP("Names", "Vertical ratio"),
         {0.045, 0.05, +1, -0.7, -0.7, -0.4}},
        {Cadence, "cadence", QT_TRANSLATE_NOOP("Names", "Cadence"), {0.014, 0.02, -1, 0.15, 0, 0.05}},
        {StrideLength,
         "stride_length",
         QT_TRANSLATE_NOOP("Names", "Stride length"),
         {0.045, std::nullopt, +1, 0.85, 0, -0.05}},
    });
}

template <typename Value>
struct ByGaitMetric {
    std::array<Value, allOf<GaitMetric>().size()> values{};

    [[nodiscard]] Value& operator[](GaitMetric metric) { return values.at(static_cast<std::size_t>(metric)); }
    [[nodiscard]] const Value& operator[](GaitMetric metric) const
    {
        return values.at(static_cast<std::size_t>(metric));
    }
};

/// What measured a run's gait. Two kinds disagree by more than a runner changes, so they never share a baseline.
enum class GaitSensor {
    Steps, ///< Cadence alone.
    Basic, ///< An early strap or a foot pod: no vertical ratio.
    Wrist,
    Torso, ///< A chest strap or waist pod, which alone can tell left from right.
};

constexpr auto describe(GaitSensor /*tag*/)
{
    using enum GaitSensor;
    return std::to_array<EnumRow<GaitSensor>>({
        {Steps, "steps", QT_TRANSLATE_NOOP("Names", "Cadence only")},
        {Basic, "basic", QT_TRANSLATE_NOOP("Names", "Foot pod or early strap")},
        {Wrist, "wrist", QT_TRANSLATE_NOOP("Names", "Wrist")},
        {Torso, "torso", QT_TRANSLATE_NOOP("Names", "Chest strap or waist pod")},
    });
}

/// The last part of a run against its early part, at equal pace and grade.
struct LateChange {
    double percent = 0;
    double errorPercent = 0; ///< The standard error.
};

struct GaitLevel {
    double value = 0; ///< Early in the run, on the flat, at GaitFigures::speedMps.
    std::optional<LateChange> lateChange;
};

/// What is kept of a run's gait, to compare it with other runs.
struct GaitFigures {
    GaitSensor sensor = GaitSensor::Steps;
    double speedMps = 0; ///< The run's usual speed.
    ByGaitMetric<std::optional<GaitLevel>> levels;
};

} // namespace debrief
