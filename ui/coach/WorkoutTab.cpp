#include "ui/coach/WorkoutTab.h"

namespace debrief::ui {

WorkoutTab::WorkoutTab(Session& session, const QString& objectName, const QString& title)
    : View(session)
{
    setObjectName(objectName);
    setWindowTitle(title);
}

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
