#pragma once

#include "ui/log/CalendarModel.h"

#include <QTableView>

namespace debrief::ui {

/// Each workout is a disc whose area is its time and whose colour is its kind. A click on one, or Enter, opens it.
class CalendarView : public QTableView {
    Q_OBJECT

public:
    explicit CalendarView(CalendarModel& model);

signals:
    void opened(debrief::WorkoutId id);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Outing* outingAt(QPoint position) const;

    CalendarModel& m_model;
};

} // namespace debrief::ui
