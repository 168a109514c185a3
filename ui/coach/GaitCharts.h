#pragma once

#include "coach/wording/FormWords.h"
#include "ui/charts/ChartData.h"

namespace debrief::ui {

[[nodiscard]] Ink inkOf(FormCause cause);

/// One metric over timer time, with the range expected of it. Of `marked`, its own episodes are highlighted.
[[nodiscard]] ChartData gaitChartOf(const FormAnalysis& analysis, FormMetric metric,
                                    const std::vector<FormEpisode>& marked, const FormWords& words);

} // namespace debrief::ui
