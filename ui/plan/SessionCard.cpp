#include "ui/plan/SessionCard.h"

#include "analysis/performance/RaceSplits.h"
#include "ui/plan/PlanCells.h"
#include "ui/plan/RaceActions.h"
#include "ui/plan/StepsPicture.h"

namespace debrief::ui {

SessionCard::SessionCard(Session& session, PlanActions& planActions)
    : Card("calendar", {})
{
    setObjectName("sessionCard");
    QPushButton* send = makeButton("sendToWatch", tr("Send to watch"), ButtonLook::Primary);
    QPushButton* save = makeButton("saveWorkout", tr("Save as…"));
    explain(send, tr("Copies this day to a Garmin that is plugged in by USB."));
    explain(save, tr("Saves the workout as a FIT file, which you can copy to a watch yourself."));
    m_files = widgetOf(padded(row({send, save, spring()}), {0, space::xs, 0, 0}));
    header()->addWidget(m_change);
    body()->addWidget(widgetOf(m_sessions));
    body()->addWidget(m_files);
    body()->addWidget(m_splits, 0, Qt::AlignLeft);
    connect(m_splits, &QPushButton::clicked, this, [&session] { RaceActions::showSplits(session); });
    connect(m_change, &QPushButton::clicked, this, [this, &planActions] {
        planActions.openMenu(m_day, m_change->mapToGlobal(m_change->rect().bottomLeft()));
    });
    connect(send, &QPushButton::clicked, this, [this, &planActions] { planActions.send({m_day, m_day}); });
    connect(save, &QPushButton::clicked, this, [this, &planActions] { planActions.askToSaveWorkout(m_day); });
}

void SessionCard::showDay(const PlanDay& day, const ShownPlan& shown)
{
    const Display display = shown.display();
    m_day = day.day;
    setTitle(PlanCells::shortDate(day.day));
    clearLayout(m_sessions);
    const std::vector<PlannedSession>& sessions = day.sessions();
    addLine(PlanCells::titleOf(day, display), Type::Heading, Ink::Text);
    const QString note = writeDayNote(day, display);
    addLine(note, Type::Body, Ink::Caution);
    for (const PlannedSession& session : sessions) {
        addSession(session, &session == &sessions.front() ? QString() : writeSession(session, display).title, display);
    }
    if (sessions.empty() && note.isEmpty()) {
        addLine(tr("Rest is when training takes effect."), Type::Body, Ink::Muted);
    }
    if (day.race && day.race->goalS && shown.predicted && !sessions.empty()) {
        addLine(tr("This pace follows your predicted time. The splits follow your goal of %1.")
                    .arg(Display::clock(*day.race->goalS)),
                Type::Caption, Ink::Muted);
    }
    m_splits->setVisible(day.race && day.race == nextSavedRace(shown.logbook->profile, shown.today));
    // Shown at once, or the card would be laid out empty for one frame.
    for (QWidget* part : m_sessions->parentWidget()->findChildren<QWidget*>()) {
        part->show();
    }
    m_files->setVisible(!sessions.empty());
}

void SessionCard::addSession(const PlannedSession& session, const QString& title, const Display& display)
{
    const SessionWords words = writeSession(session, display);
    if (title.isEmpty()) {
        addLine(words.size, Type::Body, Ink::Muted);
        if (words.steps.size() > 1) {
            m_sessions->addWidget(widgetOf(padded(row({makeStepsPicture(session)}), {0, space::xs, 0, space::xs})));
        }
    } else {
        m_sessions->addWidget(makeRule());
        addLine(tr("Also: %1").arg(title), Type::Strong, Ink::Text);
    }
    for (int number = 1; const QString& step : words.steps) {
        if (words.steps.size() == 1) {
            addLine(step, Type::Body, Ink::Text);
        } else {
            QLabel* numeral = makeLabel(QString::number(number++), Type::Body, Ink::Faint);
            numeral->setFixedWidth(space::m);
            m_sessions->addLayout(row({{numeral, 0, Qt::AlignTop}, {makeParagraph(step), 1}}, space::xs));
        }
    }
    addLine(words.purpose, Type::Caption, Ink::Muted);
}

void SessionCard::addLine(const QString& text, Type type, Ink ink)
{
    if (!text.isEmpty()) {
        m_sessions->addWidget(makeParagraph(text, type, ink));
    }
}

} // namespace debrief::ui
