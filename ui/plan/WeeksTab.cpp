#include "ui/connections/SendPlanButton.h"
#include "ui/plan/GoalHeader.h"
#include "ui/plan/PlanGrid.h"
#include "ui/plan/PlanTabs.h"
#include "ui/plan/SessionCard.h"
#include "ui/session/View.h"

namespace debrief::ui {
namespace {

/// The goal, under it the weeks to come, and beside those the chosen day.
class WeeksTab : public View {
    Q_DECLARE_TR_FUNCTIONS(WeeksTab)

public:
    explicit WeeksTab(Session& session)
        : View(session)
        , m_actions(new PlanActions(session, this))
        , m_header(new GoalHeader(session, m_bars))
        , m_card(new SessionCard(session, *m_actions))
    {
        constexpr int narrowestDayPx = 264;
        constexpr int widestDayPx = 380;
        QScrollArea* side = scrolling(column({m_card, m_changes, spring()}));
        side->setMinimumWidth(narrowestDayPx);
        side->setMaximumWidth(widestDayPx);
        m_weeks = widgetOf(row(
            {{makeSurface(padded(column({{m_grid, 1}, makeFoot()}, space::xs), space::xs)), 5}, {side, 2}}, space::m));
        setLayout(column({m_header, {m_weeks, 1}, {m_empty, 1}}, space::m));
        for (QWidget* part : std::initializer_list<QWidget*>{m_header, m_weeks, m_empty}) {
            part->hide();
        }
        connect(m_grid, &PlanGrid::chosen, this, &WeeksTab::showChosen);
        connect(m_grid, &PlanGrid::workoutRequested, &session, &Session::workoutRequested);
        connect(m_grid, &PlanGrid::swapRequested, m_actions, &PlanActions::swap);
        connect(m_grid, &PlanGrid::skipRequested, m_actions, &PlanActions::skip);
        connect(m_grid, &PlanGrid::menuRequested, m_actions, &PlanActions::openMenu);
        connect(m_actions, &PlanActions::moved, m_grid, &PlanGrid::choose);
        connect(m_bars, &WeekBars::picked, m_grid, &PlanGrid::choose);
    }

private:
    QLayout* makeFoot()
    {
        QPushButton* block = makeButton("blockDays", tr("Block days…"), ButtonLook::Link);
        QPushButton* send = makeButton("sendWeek", tr("Send 7 days to watch"), ButtonLook::Link);
        QPushButton* save = makeButton("saveCalendar", tr("Save calendar…"), ButtonLook::Link);
        QPushButton* relay = makeButton("sendWeekToIntervals", tr("Send to intervals.icu"), ButtonLook::Link);
        wireSendPlanButton(session(), relay, relay);
        explain(send, tr("Copies the sessions of the next seven days to a Garmin that is plugged in by USB."));
        explain(save, tr("Saves the whole plan as an .ics file, which any calendar can import."));
        QLabel* hint = new ElidedLabel(Type::Caption, Ink::Faint);
        hint->setText(tr("Drag a session to move it."));
        connect(block, &QPushButton::clicked, this, [this] { m_actions->askToBlock(m_grid->chosenDay()); });
        connect(save, &QPushButton::clicked, m_actions, &PlanActions::askToSaveCalendar);
        connect(send, &QPushButton::clicked, this, [this] {
            const QDate first = m_grid->shown().plan.days.front().day;
            m_actions->send({first, first.addDays(daysPerWeek - 1)});
        });
        return padded(row({{hint, 1}, block, send, relay, save}, 0), {space::s + 2, 0, 0, 0});
    }

    void refresh() override
    {
        m_request = session().compute([held = session().snapshot(), today = session().today()](
                                          const Logbook& /*logbook*/) { return makeShownPlan(held, today); },
                                      [this](const ShownPlanPtr& shown) { showPlan(shown); });
    }

    void showPlan(const ShownPlanPtr& shown)
    {
        const bool hasPlan = !shown->hasNothingToGoOn();
        m_header->showPlan(*shown);
        m_header->show();
        m_bars->showPlan(shown->plan.days.size() > daysPerWeek ? shown : nullptr);
        if (hasPlan) {
            m_actions->setPlan(shown);
            m_grid->showPlan(shown);
            showChosen();
            showChanges(*shown);
        } else {
            m_empty->set(
                tr("Your log ends on %1").arg(Display::date(shown->logbook->lastActiveDay(shown->today))),
                tr("A plan starts from what you do now. Import or sync your recent workouts. If you are "
                   "starting again, follow the Coach page from day to day until there is enough to plan from."));
        }
        m_weeks->setVisible(hasPlan);
        m_empty->setVisible(!hasPlan);
    }

    void showChosen() { m_card->showDay(*m_grid->shown().plan.on(m_grid->chosenDay()), m_grid->shown()); }

    void showChanges(const ShownPlan& shown)
    {
        const QStringList lines = writePlanChanges(shown.changes, shown.display());
        clearLayout(m_changes->body());
        for (const QString& line : lines) {
            m_changes->addParagraph(line, Type::Caption);
        }
        m_changes->setVisible(!lines.empty());
    }

    PlanActions* m_actions;
    WeekBars* m_bars = new WeekBars;
    GoalHeader* m_header;
    SessionCard* m_card;
    PlanGrid* m_grid = new PlanGrid;
    Card* m_changes = named(new Card("sync", tr("What changed, and why")), "planChanges");
    QWidget* m_weeks = nullptr;
    EmptyState* m_empty = named(new EmptyState("calendar"), "noPlan");
    Request m_request;
};

} // namespace

QWidget* makeWeeksTab(Session& session)
{
    return new WeeksTab(session);
}

} // namespace debrief::ui
