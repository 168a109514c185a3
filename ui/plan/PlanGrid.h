#pragma once

#include "ui/plan/ShownPlan.h"

#include <QTableWidget>

namespace debrief::ui {

/// A row for each week of the plan: its volume, then its seven days. A day can be chosen, and dragged onto another.
class PlanGrid : public QTableWidget {
    Q_OBJECT

public:
    static constexpr int weekColumn = 0;

    PlanGrid();

    /// The choice stays, if the plan still holds that day.
    void showPlan(const ShownPlanPtr& shown);
    void choose(QDate day);

    [[nodiscard]] const ShownPlan& shown() const { return *m_shown; }
    /// Null for a week's own cell.
    [[nodiscard]] QDate dayOf(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(QDate day) const;
    [[nodiscard]] QDate chosenDay() const { return m_chosen; }
    /// While a day is dragged, the day under the pointer. Else null.
    [[nodiscard]] QDate draggedOver() const { return m_draggedOver; }

signals:
    void chosen(QDate day);
    void workoutRequested(debrief::WorkoutId id);
    void swapRequested(QDate one, QDate other);
    void skipRequested(QDate day);
    void menuRequested(QDate day, QPoint globalPosition);

protected:
    // Not by QDrag, which would nest an event loop.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void fillWeek(int weekIndex);
    void endDrag();
    void askForMenu();

    ShownPlanPtr m_shown;
    QDate m_firstMonday;
    QDate m_chosen;
    std::optional<QPoint> m_pressedAt; ///< On a day of the plan.
    QDate m_draggedOver;
};

/// Paints the grid's cells.
[[nodiscard]] QAbstractItemDelegate* makePlanDelegate(PlanGrid& grid);

} // namespace debrief::ui
