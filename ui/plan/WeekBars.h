#pragma once

#include "ui/plan/ShownPlan.h"

#include <QWidget>

namespace debrief::ui {

/// The whole plan at a glance: a bar for each week's running, with a flag on those that hold a race.
class WeekBars : public QWidget {
    Q_OBJECT

public:
    WeekBars();

    void showPlan(const ShownPlanPtr& shown);

signals:
    /// The first planned day of the week that was clicked.
    void picked(QDate day);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF slotOf(std::size_t index) const;
    [[nodiscard]] const PlanWeek* weekAt(QPoint position) const;

    ShownPlanPtr m_shown;
};

} // namespace debrief::ui
