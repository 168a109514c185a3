#pragma once

#include "coach/why/Answers.h"
#include "coach/wording/Display.h"
#include "ui/charts/Scales.h"

namespace debrief::ui {

/// A metric on a chart's y axis, in the athlete's units.
struct MetricAxis {
    Scale scale;
    QString unit;
    std::function<double(double)> shown;
};

[[nodiscard]] MetricAxis axisOf(why::Metric metric, Sport sport, const Display& display);

} // namespace debrief::ui
