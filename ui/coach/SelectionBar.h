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
    Session& m_session;
    std::vector<WorkoutId> m_ids;
    QLabel* m_summary;
    QComboBox* m_kind;
    ShoeBox* m_shoe;
};

} // namespace debrief::ui
