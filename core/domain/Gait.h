#pragma once

#include "domain/EnumKeys.h"

namespace debrief {

/// In milliseconds, millimetres, percent, steps a minute and metres a step.
enum class GaitMetric { GroundContact, VerticalOscillation, VerticalRatio, Cadence, StrideLength };

constexpr auto keysOf(GaitMetric /*tag*/)
{
    return std::array{"ground_contact_time", "vertical_oscillation", "vertical_ratio", "cadence", "stride_length"};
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

constexpr auto keysOf(GaitSensor /*tag*/)
{
    return std::array{"steps", "basic", "wrist", "torso"};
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
