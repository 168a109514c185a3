#pragma once

#include "ui/coach/WorkoutTab.h"
#include "ui/widgets/Cards.h"

namespace debrief::ui {

/// The chosen workout's title, verdict and headline figures.
class WorkoutHeader : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WorkoutHeader)

public:
    WorkoutHeader();

    void showWorkout(const ShownWorkout& workout);

private:
    void showMotion(const Entry& entry, Display display);
    void showEffort(const Entry& entry);

    QLabel* m_title;
    QLabel* m_facts;
    QLabel* m_headline;
    Chip* m_ill;
    Chip* m_rating;
    StatTile* m_distance;
    StatTile* m_time;
    StatTile* m_pace;
    StatTile* m_ascent;
    StatTile* m_power;
    StatTile* m_heartRate;
    StatTile* m_load;
};

} // namespace debrief::ui
