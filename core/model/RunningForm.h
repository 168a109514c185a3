#pragma once

#include "model/EnumKeys.h"

namespace debrief {

/// In milliseconds, millimetres, percent, steps a minute and metres a step.
enum class FormMetric { GroundContact, VerticalOscillation, VerticalRatio, Cadence, StrideLength };

constexpr auto keysOf(FormMetric /*tag*/)
{
    return std::array{"ground_contact_time", "vertical_oscillation", "vertical_ratio", "cadence", "stride_length"};
}

template <typename Value>
struct ByFormMetric {
    std::array<Value, allOf<FormMetric>().size()> values{};

    [[nodiscard]] Value& operator[](FormMetric metric) { return values.at(static_cast<std::size_t>(metric)); }
    [[nodiscard]] const Value& operator[](FormMetric metric) const
    {
        return values.at(static_cast<std::size_t>(metric));
    }
};

/// What measured a run's form. Two kinds disagree by more than a runner changes, so they never share a baseline.
enum class FormSensor {
    Steps, ///< Cadence alone.
    Basic, ///< An early strap or a foot pod: no vertical ratio.
    Wrist,
    Torso, ///< A chest strap or waist pod, which alone can tell left from right.
};

constexpr auto keysOf(FormSensor /*tag*/)
{
    return std::array{"steps", "basic", "wrist", "torso"};
}

/// The last part of a run against its early part, at equal pace and grade.
struct LateChange {
    double percent = 0;
    double errorPercent = 0; ///< The standard error.
};

struct FormLevel {
    double value = 0; ///< Early in the run, on the flat, at FormFigures::speedMps.
    std::optional<LateChange> lateChange;
};

/// What is kept of a run's form, to compare it with other runs.
struct FormFigures {
    FormSensor sensor = FormSensor::Steps;
    double speedMps = 0; ///< The run's usual speed.
    ByFormMetric<std::optional<FormLevel>> levels;
};

} // namespace debrief
