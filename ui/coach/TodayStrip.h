#pragma once

#include "coach/review/Cards.h"
#include "ui/session/View.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"

namespace debrief::ui {

class PlanActions;

/// What to do today or, once the athlete has trained, tomorrow.
class TodayStrip : public View {
    Q_DECLARE_TR_FUNCTIONS(TodayStrip)

public:
    explicit TodayStrip(Session& session);

private:
    void refresh() override;
    void showCards(const TodayCards& cards);
    void showCountdown();
    void sendToWatch();

    IconView* m_icon;
    QLabel* m_day;
    QLabel* m_action;
    QLabel* m_lead;
    QLabel* m_reason;
    QLabel* m_race;
    QPushButton* m_addRace = makeButton("planForRace", tr("Plan for a race…"), ButtonLook::Link);
    QPushButton* m_send = makeButton("sendToday", tr("Send to watch"));
    QPushButton* m_splits = makeButton("todaySplits", tr("Splits"));
    PlanActions* m_actions;
    QDate m_advisedDay;
    Request m_request;
    Request m_sending;
};

} // namespace debrief::ui
