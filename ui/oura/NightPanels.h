#pragma once

#include "ui/charts/ChartPanel.h"

namespace debrief::ui {

/// Sleep, sleep debt, HRV and resting heart rate over a period, in reading order.
[[nodiscard]] std::vector<ChartPanel*> makeNightPanels(Session& session);

} // namespace debrief::ui
