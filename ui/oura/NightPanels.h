#pragma once

#include "ui/fitness/FitnessPanel.h"

namespace debrief::ui {

/// Sleep, sleep debt, HRV and resting heart rate over a period, in reading order.
[[nodiscard]] std::vector<FitnessPanel*> makeNightPanels(Session& session);

} // namespace debrief::ui
