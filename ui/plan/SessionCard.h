#pragma once

#include "coach/wording/PlanWords.h"
#include "ui/plan/PlanActions.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"

namespace debrief::ui {

/// One day of the plan spelled out, with the ways to change it and to take it along.
class SessionCard : public Card {
    Q_DECLARE_TR_FUNCTIONS(SessionCard)

public:
    SessionCard(Session& session, PlanActions& planActions);

    void showDay(const PlanDay& day, const ShownPlan& shown);

private:
    void addSession(const PlannedSession& session, const QString& title, const Display& display);
    void addLine(const QString& text, Type type, Ink ink);

    QDate m_day;
    QBoxLayout* m_sessions = column({}, space::xs);
    QPushButton* m_change = makeButton("changeDay", tr("Change…"), ButtonLook::Link);
    QPushButton* m_splits = makeButton("showSplits", tr("Splits for race day"), ButtonLook::Link);
    QWidget* m_files = nullptr;
};

} // namespace debrief::ui
