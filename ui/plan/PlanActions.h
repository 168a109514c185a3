#pragma once

#include "ui/plan/ShownPlan.h"

class QMenu;

namespace debrief::ui {

/// What the athlete can do to the plan on show, and with it. The status bar tells of each, and offers Undo.
class PlanActions : public QObject {
    Q_OBJECT

public:
    PlanActions(Session& session, QWidget* parent);

    void setPlan(const ShownPlanPtr& shown);

    void openMenu(QDate day, QPoint globalPosition);
    void swap(QDate one, QDate other);
    void skip(QDate day);
    void block(DateRange days, Session::EditDone done = {});
    void takeBack(DateRange days, Session::EditDone done = {});
    void askToBlock(QDate firstDay);

    void send(DateRange days);
    void askToSaveWorkout(QDate day);
    void askToSaveCalendar();

signals:
    /// The session that the athlete moved is now on this day.
    void moved(QDate day);

private:
    void addSwaps(QMenu& menu, QDate day);
    void changeDays(const Session::Edit& work, const QString& text, Session::EditDone done = {});
    /// `save` runs on a worker.
    void askToSave(const QString& title, const QString& fileName, const std::function<Result<>(const QString&)>& save);
    void runFileTask(const QString& label, const std::function<Result<QString>()>& work);

    Session& m_session;
    QWidget* m_parent;
    ShownPlanPtr m_shown;
    bool m_isOutdated = false; ///< A change is on its way, which the plan on show does not have yet.
};

} // namespace debrief::ui
