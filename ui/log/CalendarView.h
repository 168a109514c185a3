#pragma once

#include "ui/log/CalendarModel.h"

#include <QTableView>

namespace debrief::ui {

/// Each workout is a disc whose area is its time and whose colour is its kind. A planned session is a ring.
/// A click on a disc, or Enter, opens its workout.
class CalendarView : public QTableView {
    Q_OBJECT

public:
    explicit CalendarView(CalendarModel& model);

signals:
    void opened(debrief::WorkoutId id);
    void planRequested();

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Outing* outingAt(QPoint position) const;
    [[nodiscard]] bool leadsToPlan(const QModelIndex& index) const;

    CalendarModel& m_model;
};

} // namespace debrief::ui
