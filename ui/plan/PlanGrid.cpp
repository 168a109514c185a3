#include "ui/plan/PlanGrid.h"

#include "ui/plan/PlanCells.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Tables.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace debrief::ui {

PlanGrid::PlanGrid()
    : QTableWidget(0, 1 + daysPerWeek)
{
    constexpr int rowHeightPx = 68;
    constexpr int weekWidthPx = 104;
    named(this, "planGrid", tr("The weeks to come"));
    setAccessibleDescription(tr("The arrows choose a day. Enter offers to move, skip or block it."));
    makePlain(*this, rowHeightPx);
    setSelectionBehavior(SelectItems);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(rowHeightPx / 3);
    setItemDelegate(makePlanDelegate(*this));
    QStringList headings{tr("Week")};
    for (int weekday = 1; weekday <= daysPerWeek; ++weekday) {
        headings << QLocale().standaloneDayName(weekday, QLocale::ShortFormat);
    }
    setHorizontalHeaderLabels(headings);
    QHeaderView* header = horizontalHeader();
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(weekColumn, QHeaderView::Fixed);
    setColumnWidth(weekColumn, weekWidthPx);
    connect(this, &QTableWidget::currentCellChanged, this, [this] {
        if (const QDate day = dayOf(currentIndex()); m_shown->plan.on(day) != nullptr) {
            m_chosen = day;
            emit chosen(day);
        }
    });
}

void PlanGrid::showPlan(const ShownPlanPtr& shown)
{
    const QSignalBlocker quiet(this);
    endDrag();
    m_shown = shown;
    const QDate first = shown->plan.days.front().day;
    m_firstMonday = mondayOf(first);
    setRowCount(static_cast<int>(shown->plan.weeks.size()));
    for (int weekIndex = 0; weekIndex < rowCount(); ++weekIndex) {
        fillWeek(weekIndex);
    }
    if (shown->plan.on(m_chosen) == nullptr) {
        m_chosen = first;
    }
    setCurrentIndex(indexOf(m_chosen));
    viewport()->update();
}

void PlanGrid::fillWeek(int weekIndex)
{
    for (int place = 0; place < columnCount(); ++place) {
        const QDate day = dayOf(model()->index(weekIndex, place));
        const QString description = day.isNull()
                                        ? PlanCells::describeWeek(m_shown->plan.weeks.at(weekIndex), m_shown->display())
                                        : PlanCells::of(*m_shown, day).description;
        auto* cell = new QTableWidgetItem(description);
        cell->setToolTip(tooltipOf(description));
        cell->setFlags(m_shown->plan.on(day) != nullptr ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
        setItem(weekIndex, place, cell);
    }
}

void PlanGrid::choose(QDate day)
{
    setCurrentIndex(indexOf(day));
    scrollTo(currentIndex());
}

QDate PlanGrid::dayOf(const QModelIndex& index) const
{
    return index.column() > weekColumn ? m_firstMonday.addDays(qint64{index.row()} * daysPerWeek + index.column() - 1)
                                       : QDate();
}

QModelIndex PlanGrid::indexOf(QDate day) const
{
    return model()->index(static_cast<int>(m_firstMonday.daysTo(day) / daysPerWeek), day.dayOfWeek());
}

void PlanGrid::mousePressEvent(QMouseEvent* event)
{
    const QDate day = dayOf(indexAt(event->pos()));
    if (const Outing* done = day.isValid() ? m_shown->doneOn(day) : nullptr;
        done != nullptr && event->button() == Qt::LeftButton) {
        emit workoutRequested(done->mainId);
    } else if (m_shown->plan.on(day) != nullptr) {
        QTableWidget::mousePressEvent(event);
        m_pressedAt = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
    }
}

void PlanGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt || (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    const QDate day = dayOf(indexAt(event->pos()));
    m_draggedOver = day.isNull() ? m_chosen : day;
    const bool isWelcome = m_draggedOver == m_chosen || m_shown->canSwap(m_chosen, m_draggedOver);
    viewport()->setCursor(isWelcome ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
    viewport()->update();
}

void PlanGrid::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const QDate target = m_draggedOver;
    endDrag();
    if (target.isValid()) {
        emit swapRequested(m_chosen, target);
    }
}

void PlanGrid::endDrag()
{
    m_pressedAt.reset();
    m_draggedOver = {};
    viewport()->unsetCursor();
    viewport()->update();
}

void PlanGrid::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        endDrag();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        askForMenu();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit skipRequested(m_chosen);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        emit swapRequested(m_chosen, m_chosen.addDays(key == Qt::Key_Left ? -1 : 1));
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void PlanGrid::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() != QContextMenuEvent::Mouse) {
        askForMenu();
    } else if (dayOf(indexAt(event->pos())) == m_chosen) {
        emit menuRequested(m_chosen, event->globalPos());
    }
}

void PlanGrid::askForMenu()
{
    emit menuRequested(m_chosen, viewport()->mapToGlobal(visualRect(indexOf(m_chosen)).bottomLeft()));
}

} // namespace debrief::ui
