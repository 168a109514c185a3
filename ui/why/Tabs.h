#pragma once

#include "ui/session/Session.h"

class QWidget;

namespace debrief::ui {

QWidget* makeExplanationTab(Session& session);
QWidget* makeFactorsTab(Session& session);
QWidget* makeFatigueTab(Session& session);
QWidget* makeRaceTab(Session& session);
QWidget* makeWhatIfTab(Session& session);
QWidget* makeProgressTab(Session& session);

struct WhyTabEntry {
    const char* name;
    const char* title;
    QWidget* (*make)(Session&);
};

/// The questions of the Why page, from left to right.
inline constexpr auto whyTabs = std::to_array<WhyTabEntry>({
    {"explanationTab", QT_TRANSLATE_NOOP("Tabs", "This workout"), makeExplanationTab},
    {"factorsTab", QT_TRANSLATE_NOOP("Tabs", "What matters"), makeFactorsTab},
    {"fatigueTab", QT_TRANSLATE_NOOP("Tabs", "Am I overdoing it?"), makeFatigueTab},
    {"raceTab", QT_TRANSLATE_NOOP("Tabs", "Race week"), makeRaceTab},
    {"whatIfTab", QT_TRANSLATE_NOOP("Tabs", "What if?"), makeWhatIfTab},
    {"progressTab", QT_TRANSLATE_NOOP("Tabs", "Progress"), makeProgressTab},
});

} // namespace debrief::ui
