#include "coach/planning/PlanAhead.h"
#include "coach/wording/Names.h"
#include "ui/log/CalendarView.h"
#include "ui/log/LogTabs.h"
#include "ui/log/WeekPanel.h"
#include "ui/session/View.h"
#include "ui/widgets/Controls.h"

#include <QPainter>
#include <QScrollBar>

namespace debrief::ui {
namespace {

class LegendDot : public QWidget {
public:
    LegendDot(Ink ink, bool isRing)
        : m_ink(ink)
        , m_isRing(isRing)
    {
        setFixedSize(space::s + 2, space::s + 2);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colourOf(m_ink), 1.5));
        painter.setBrush(m_isRing ? QBrush() : colourOf(m_ink));
        painter.drawEllipse(QRectF(rect()).adjusted(1, 1, -1, -1));
    }

    Ink m_ink;
    bool m_isRing;
};

class CalendarTab : public View {
    Q_DECLARE_TR_FUNCTIONS(CalendarTab)

public:
    explicit CalendarTab(Session& session)
        : View(session)
        , m_review(new WeekPanel(session))
    {
        constexpr int reviewWidthPx = 316;
        QScrollArea* review = scrolling(column({m_review}));
        review->setFixedWidth(reviewWidthPx);
        QLayout* foot = padded(row({makeLegend(), spring(), m_year}), {space::s, 0, 0, 0});
        setLayout(row({{makeSurface(padded(column({{m_view, 1}, foot}, space::xs), space::xs)), 1}, review}, space::m));

        connect(m_view, &CalendarView::opened, &session, &Session::workoutRequested);
        connect(m_view, &CalendarView::planRequested, &session, [&session] { emit session.pageRequested("plan"); });
        connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &CalendarTab::pick);
        connect(m_year, &QComboBox::activated, this, [this] {
            const QModelIndex last = m_model->indexOf(QDate(m_year->currentText().toInt() + 1, 1, 1).addDays(-1));
            const auto entries = m_model->logbook().entriesIn({QDate(), m_model->dayOf(last)});
            m_view->setCurrentIndex(entries.empty() ? last : m_model->indexOf(entries.back().day));
            m_view->scrollTo(m_view->currentIndex(), QAbstractItemView::PositionAtTop);
        });
    }

private:
    static QWidget* makeLegend()
    {
        QBoxLayout* legend = row({}, space::s);
        const auto add = [legend](const QString& name, Ink ink, bool isRing) {
            legend->addLayout(row({new LegendDot(ink, isRing), makeLabel(name, Type::Caption, Ink::Muted)}, space::xs));
        };
        for (const WorkoutKind kind : allOf<WorkoutKind>()) {
            add(Names::of(kind), inkOfKind(kind), false);
        }
        add(tr("Planned"), Ink::Muted, true);
        QWidget* widget = widgetOf(legend);
        explain(widget, tr("A disc's area is the workout's time. Grey is another sport, or a workout whose kind is not "
                           "known. A warm-up and cool-down count with their workout. A ring is a planned session."));
        return widget;
    }

    void refresh() override
    {
        const int scrolledPx = m_view->verticalScrollBar()->value();
        m_model->follow(session());
        const std::vector<Entry>& entries = session().logbook().entries;
        m_planRequest = {};
        if (entries.empty()) {
            return;
        }
        m_year->clear();
        for (int year = entries.back().day.year(); year >= entries.front().day.year(); --year) {
            m_year->addItem(QString::number(year));
        }
        m_year->setVisible(m_year->count() > 1);
        // The choice stays, unless there is a newer workout to see.
        const QDate newest = entries.back().day;
        const bool isNews = std::exchange(m_newest, newest) != newest;
        m_view->setCurrentIndex(m_model->indexOf(isNews ? newest : m_picked));
        if (isNews) {
            scrollToWeekOf(session().lastActiveDay().addDays(daysPerWeek));
        } else {
            m_view->verticalScrollBar()->setValue(scrolledPx);
        }
        const auto plan = [today = session().today()](const Logbook& logbook) {
            // A log that ended weeks ago is shown as it ended.
            return logbook.lastActiveDay(today) == today ? planAhead(logbook, today) : TrainingPlan();
        };
        m_planRequest = session().compute(plan, [this](TrainingPlan made) { showPlan(std::move(made)); });
    }

    /// What is in view stays there. Where that is the present week, the next one joins it.
    void showPlan(TrainingPlan plan)
    {
        const QDate top = m_model->dayOf(m_model->index(std::max(0, m_view->rowAt(0)), 0));
        const int rowsBefore = m_model->rowCount({});
        m_model->setPlan(std::move(plan));
        if (m_model->rowCount({}) != rowsBefore) {
            scrollToWeekOf(top == mondayOf(m_model->today()) ? top.addDays(daysPerWeek) : top);
        }
    }

    void scrollToWeekOf(QDate day)
    {
        m_view->doItemsLayout(); // The scroll bar does not know of new rows before.
        m_view->scrollTo(m_model->indexOf(day), QAbstractItemView::PositionAtTop);
    }

    void pick(const QModelIndex& index)
    {
        if (index.isValid()) {
            m_picked = m_model->dayOf(index);
            m_year->setCurrentText(QString::number(m_picked.year()));
            m_review->review(m_picked);
        }
    }

    CalendarModel* m_model = new CalendarModel(this);
    CalendarView* m_view = new CalendarView(*m_model);
    QComboBox* m_year = makeComboBox("calendarYear", tr("Go to a year"));
    WeekPanel* m_review;
    QDate m_newest;
    QDate m_picked;
    Request m_planRequest;
};

} // namespace

QWidget* makeCalendarTab(Session& session)
{
    return new CalendarTab(session);
}

} // namespace debrief::ui
