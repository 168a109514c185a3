#pragma once

#include "ui/coach/WorkoutTab.h"

namespace debrief::ui {

WorkoutTab* makeCardsTab(Session& session);
WorkoutTab* makeChartsTab(Session& session);
WorkoutTab* makeLapsTab(Session& session);
WorkoutTab* makeSameRouteTab(Session& session);
WorkoutTab* makeGaitTab(Session& session);
WorkoutTab* makeEditTab(Session& session);

struct WorkoutTabEntry {
    const char* name;
    const char* title;
    WorkoutTab* (*make)(Session&);
};

/// From left to right.
inline constexpr auto workoutTabs = std::to_array<WorkoutTabEntry>({
    {"cardsTab", QT_TRANSLATE_NOOP("Tabs", "Coach cards"), makeCardsTab},
    {"chartsTab", QT_TRANSLATE_NOOP("Tabs", "Charts"), makeChartsTab},
    {"lapsTab", QT_TRANSLATE_NOOP("Tabs", "Splits and laps"), makeLapsTab},
    {"sameRouteTab", QT_TRANSLATE_NOOP("Tabs", "Same route"), makeSameRouteTab},
    {"gaitTab", QT_TRANSLATE_NOOP("Tabs", "Gait"), makeGaitTab},
    {"editTab", QT_TRANSLATE_NOOP("Tabs", "Note and corrections"), makeEditTab},
});

} // namespace debrief::ui
