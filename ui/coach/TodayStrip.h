#pragma once

#include "coach/review/Cards.h"
#include "ui/session/View.h"
#include "ui/widgets/Labels.h"

namespace debrief::ui {

/// What to do today and why; once the athlete has trained, what was done and what comes tomorrow.
class TodayStrip : public View {
    Q_DECLARE_TR_FUNCTIONS(TodayStrip)

public:
    explicit TodayStrip(Session& session);

private:
    void refresh() override;
    void showCards(const TodayCards& cards);
    void showCountdown();

    IconView* m_icon;
    QLabel* m_day;
    QLabel* m_action;
    QLabel* m_lead;
    QLabel* m_reason;
    QLabel* m_race;
    Request m_request;
};

} // namespace debrief::ui
