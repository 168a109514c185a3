#pragma once

#include "ui/charts/ChartPanel.h"

namespace debrief::ui {

struct PanelEntry {
    ChartPanel* (*make)(Session&);
    int columns; ///< Of the page's two.
};

ChartPanel* makeFormPanel(Session& session);
ChartPanel* makeWeeklyLoadPanel(Session& session);
ChartPanel* makeZonesPanel(Session& session);
ChartPanel* makeEfficiencyPanel(Session& session);
ChartPanel* makeGaitPanel(Session& session);

/// In reading order.
inline constexpr auto fitnessPanels = std::to_array<PanelEntry>({
    {makeFormPanel, 2},
    {makeWeeklyLoadPanel, 1},
    {makeZonesPanel, 1},
    {makeEfficiencyPanel, 2},
    {makeGaitPanel, 2},
});

} // namespace debrief::ui
