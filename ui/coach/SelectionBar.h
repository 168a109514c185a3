#pragma once

#include "ui/coach/ShoeBox.h"
#include "ui/session/Session.h"

class QLabel;

namespace debrief::ui {

/// Sets the kind or the shoes of several workouts at once. It shows only while several are selected.
class SelectionBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SelectionBar)

public:
    explicit SelectionBar(Session& session);

    void setSelection(std::vector<WorkoutId> ids);

private:
    /// "Select all" takes in the gym too, where neither a kind nor running shoes mean anything.
    [[nodiscard]] std::vector<WorkoutId> selectedOf(bool (*fits)(Sport)) const;

    Session& m_session;
    std::vector<WorkoutId> m_ids;
    QLabel* m_summary;
    QComboBox* m_kind;
    ShoeBox* m_shoe;
};

} // namespace debrief::ui
