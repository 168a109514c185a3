#pragma once

#include "ui/coach/SelectionBar.h"
#include "ui/coach/WorkoutListModel.h"

#include <QFrame>

class QComboBox;
class QLineEdit;
class QListView;

namespace debrief::ui {

/// The workouts, under a search field and a sport filter.
class WorkoutList : public QFrame {
    Q_OBJECT

public:
    explicit WorkoutList(Session& session);

    /// Takes the session's snapshot, and keeps the selection and the scroll position.
    void refresh();
    /// Selects a workout and scrolls to it, lifting a filter that hides it.
    void reveal(WorkoutId id);
    /// The workout that takes the selected one's place in the list if that goes.
    [[nodiscard]] std::optional<WorkoutId> neighbour() const;

signals:
    /// By the athlete.
    void picked(debrief::WorkoutId id);

private:
    void listSports();
    void applyFilter();
    void clearFilter();
    void markSelected(const std::vector<WorkoutId>& others = {});
    void followSelection();
    [[nodiscard]] std::vector<WorkoutId> selectedIds() const;

    Session& m_session;
    WorkoutListModel* m_model;
    QListView* m_view;
    QLineEdit* m_search;
    QComboBox* m_sport;
    QWidget* m_noMatch;
    SelectionBar* m_selectionBar;
    bool m_isMarking = false;
    std::optional<WorkoutId> m_selected;
};

} // namespace debrief::ui
