#pragma once

#include "coach/wording/WeekWords.h"
#include "ui/session/Session.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/FactTable.h"

class QPushButton;

namespace debrief::ui {

/// The week in review.
class WeekPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WeekPanel)

public:
    explicit WeekPanel(Session& session);

    void review(QDate day);

private:
    void showCard(const WeekCard& card);

    Session& m_session;
    Card* m_week = new Card("calendar", {});
    QLabel* m_headline = named(makeParagraph({}, Type::Lead), "weekHeadline");
    QLabel* m_remark = makeParagraph({}, Type::Body, Ink::Muted);
    FactTable* m_figures = new FactTable("weekFigures");
    Card* m_best = named(new Card("sparkle", tr("Best moment")), "bestMoment");
    QPushButton* m_open;
    Card* m_watch = named(new Card("eye", tr("One thing to watch")), "weekWatch");
    WorkoutId m_bestId = 0;
    Request m_request;
};

} // namespace debrief::ui
