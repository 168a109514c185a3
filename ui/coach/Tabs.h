#pragma once

#include "ui/coach/WorkoutTab.h"

namespace debrief::ui {

WorkoutTab* makeCardsTab(Session& session);
WorkoutTab* makeChartsTab(Session& session);
WorkoutTab* makeLapsTab(Session& session);
WorkoutTab* makeFormTab(Session& session);
WorkoutTab* makeEditTab(Session& session);

/// From left to right.
inline constexpr std::array workoutTabs{
    makeCardsTab, makeChartsTab, makeLapsTab, makeFormTab, makeEditTab,
};

} // namespace debrief::ui
