#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

// The questions of the Why page. A tab's window title is its label.

QWidget* makeExplanationTab(Session& session);
QWidget* makeFactorsTab(Session& session);
QWidget* makeFatigueTab(Session& session);
QWidget* makeRaceTab(Session& session);
QWidget* makeWhatIfTab(Session& session);
QWidget* makeProgressTab(Session& session);

inline constexpr std::array whyTabs{
    makeExplanationTab, makeFactorsTab, makeFatigueTab, makeRaceTab, makeWhatIfTab, makeProgressTab,
};

} // namespace debrief::ui
