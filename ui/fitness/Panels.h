#pragma once

#include "ui/fitness/FitnessPanel.h"

namespace debrief::ui {

struct PanelEntry {
    FitnessPanel* (*make)(Session&);
    int columns; ///< Of the page's two.
};

FitnessPanel* makeFormPanel(Session& session);
FitnessPanel* makeWeeklyLoadPanel(Session& session);
FitnessPanel* makeZonesPanel(Session& session);
FitnessPanel* makeEfficiencyPanel(Session& session);
FitnessPanel* makeRunningFormPanel(Session& session);

/// In reading order.
inline constexpr auto fitnessPanels = std::to_array<PanelEntry>({
    {makeFormPanel, 2},
    {makeWeeklyLoadPanel, 1},
    {makeZonesPanel, 1},
    {makeEfficiencyPanel, 2},
    {makeRunningFormPanel, 2},
});

} // namespace debrief::ui
