#include "ui/coach/WorkoutTab.h"

namespace debrief::ui {

void WorkoutTab::setWorkout(ShownWorkoutPtr workout)
{
    m_waiting = std::move(workout);
    invalidate();
}

void WorkoutTab::refresh()
{
    if (const ShownWorkoutPtr workout = std::exchange(m_waiting, nullptr)) {
        showWorkout(workout);
    }
}

} // namespace debrief::ui
