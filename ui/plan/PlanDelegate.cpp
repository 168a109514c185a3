#include "ui/plan/PlanCells.h"
#include "ui/plan/PlanGrid.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/CellText.h"
#include "ui/widgets/Labels.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace debrief::ui {
namespace {

class PlanDelegate : public QStyledItemDelegate {
public:
    explicit PlanDelegate(PlanGrid& grid)
        : QStyledItemDelegate(&grid)
        , m_grid(grid)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect box = option.rect.adjusted(0, 0, 0, -1);
        painter->save();
        painter->fillRect(option.rect, colourOf(Ink::Surface));
        painter->fillRect(QRect(box.left(), box.bottom() + 1, box.width(), 1), colourOf(Ink::Border));
        painter->setRenderHint(QPainter::Antialiasing);
        if (const QDate day = m_grid.dayOf(index); day.isNull()) {
            paintWeek(*painter, box.adjusted(space::s + 2, space::xs, -space::s, 0),
                      m_grid.shown().plan.weeks.at(index.row()));
        } else {
            paintDay(*painter, box.adjusted(1, 2, -1, -2), day);
        }
        painter->restore();
    }

private:
    static constexpr int linePx = 16;

    static void fillRounded(QPainter& painter, const QRectF& box, const QColor& colour, double radius)
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(box, radius, radius);
    }

    void paintWeek(QPainter& painter, const QRect& box, const PlanWeek& week) const
    {
        constexpr int sizeLinePx = 24;
        const ShownPlan& shown = m_grid.shown();
        const QRect top(box.topLeft(), QSize(box.width() + space::s, linePx));
        drawCellText(painter, top, Qt::AlignLeft, PlanCells::headingOf(week, shown.plan), Type::Overline,
                     week.isLighter ? Ink::Muted : Ink::Accent);
        const QRect middle(box.left(), top.bottom() + 1, box.width(), sizeLinePx);
        drawCellText(painter, middle, Qt::AlignLeft, PlanCells::sizeOf(week, shown.display()), Type::Heading,
                     Ink::Text);
        const auto bar = [&](double metres) {
            return QRectF(box.left(), middle.bottom() + space::xs + 1, box.width() * metres / shown.mostWeeklyM(),
                          space::xs);
        };
        fillRounded(painter, bar(week.runM + week.doneRunM), colourOf(PlanCells::inkOfWeek(week)), 2);
        fillRounded(painter, bar(week.doneRunM), colourOf(Ink::Outline), 2);
    }

    void paintDay(QPainter& painter, const QRect& box, QDate day) const
    {
        constexpr double outOfReachOpacity = 0.35;
        const ShownPlan& shown = m_grid.shown();
        const PlanCell cell = PlanCells::of(shown, day);
        const bool isChosen = day == m_grid.chosenDay();
        const bool isDragging = m_grid.draggedOver().isValid();
        const bool takesIt = isDragging && shown.canSwap(m_grid.chosenDay(), day);
        if (isDragging && !takesIt && !isChosen) {
            painter.setOpacity(outOfReachOpacity);
        }
        const QRect top(box.left() + space::s - 1, box.top() + 1, box.width() - space::m, linePx);
        const bool isToday = day == shown.today;
        drawCellText(painter, top, Qt::AlignLeft, cell.date, isToday || day.day() == 1 ? Type::Overline : Type::Caption,
                     isToday ? Ink::Accent : Ink::Faint);
        paintMarks(painter, top.adjusted(painter.fontMetrics().horizontalAdvance(cell.date) + 2, 0, 0, 0), cell);
        paintWorkout(painter, box.adjusted(3, linePx + 3, -3, -3), cell);

        const bool isTarget = takesIt && day == m_grid.draggedOver();
        if (isChosen || isTarget) {
            painter.setPen(QPen(colourOf(Ink::Accent), 1.5, isTarget ? Qt::DashLine : Qt::SolidLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(box), space::s, space::s);
        }
    }

    static void paintMarks(QPainter& painter, QRect room, const PlanCell& cell)
    {
        if (!cell.iconName.isEmpty()) {
            iconOf(cell.iconName)
                .paint(&painter, QRect(room.right() - linePx + 2, room.top() + 1, linePx - 2, linePx - 2));
            room.setRight(room.right() - linePx);
        }
        drawCellText(painter, room, Qt::AlignRight, cell.mark, Type::Caption, Ink::Muted);
    }

    static void paintWorkout(QPainter& painter, const QRect& box, const PlanCell& cell)
    {
        constexpr int edgePx = 3;
        const QRect text = box.adjusted(space::xs, space::xs, -1, -space::xs);
        if (!cell.ink) {
            drawCellText(painter, text, Qt::AlignLeft, cell.title, Type::Caption, Ink::Faint);
            return;
        }
        QColor wash = colourOf(*cell.ink);
        wash.setAlphaF(cell.ink == Ink::Faint ? 0.1F : 0.2F);
        fillRounded(painter, box, wash, space::xs);
        fillRounded(painter, QRectF(box.left(), box.top(), edgePx, box.height()), colourOf(*cell.ink), 1.5);
        const Ink ink = cell.ink == Ink::Faint ? Ink::Muted : Ink::Text;
        const QRect upper(text.left() + edgePx, text.top(), text.width() - edgePx, text.height() / 2);
        drawCellText(painter, upper, Qt::AlignLeft, cell.title, Type::Overline, ink);
        drawCellText(painter, upper.translated(0, upper.height()), Qt::AlignLeft, cell.gist, Type::Caption, ink);
    }

    const PlanGrid& m_grid;
};

} // namespace

QAbstractItemDelegate* makePlanDelegate(PlanGrid& grid)
{
    return new PlanDelegate(grid);
}

} // namespace debrief::ui
