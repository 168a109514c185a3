#pragma once

#include "coach/wording/GaitWords.h"
#include "ui/charts/ChartData.h"

namespace debrief::ui {

[[nodiscard]] Ink inkOf(GaitCause cause);

/// One metric over timer time, with the range expected of it. Of `marked`, its own episodes are highlighted.
[[nodiscard]] ChartData gaitChartOf(const GaitAnalysis& analysis, GaitMetric metric,
                                    const std::vector<GaitEpisode>& marked, const GaitWords& words);

} // namespace debrief::ui
