#include "ui/coach/BarTable.h"

#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Tables.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace debrief::ui {
namespace {

constexpr int barShareRole = Qt::UserRole;
constexpr int barMarkRole = Qt::UserRole + 1;
constexpr int barIsBestRole = Qt::UserRole + 2;

class FigureBarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr double heightPx = 12;
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(barShareRole).isValid()) {
            return;
        }
        const QRectF room(option.rect.left() + space::s, option.rect.center().y() - heightPx / 2,
                          option.rect.width() - space::l, heightPx);
        QColor colour = colourOf(Ink::Output);
        colour.setAlphaF(index.data(barIsBestRole).toBool() ? 1 : 0.45F);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colour);
        painter->drawRoundedRect(
            QRectF(room.topLeft(), QSizeF(room.width() * index.data(barShareRole).toDouble(), heightPx)), 3, 3);
        if (const QVariant mark = index.data(barMarkRole); mark.isValid()) {
            const double x = std::round(room.left() + room.width() * mark.toDouble());
            painter->fillRect(QRectF(x - 1, room.top() - 2, 2, heightPx + 4), colourOf(Ink::Text));
        }
        painter->restore();
    }
};

} // namespace

BarTable::BarTable(const QString& objectName, const QString& accessibleName)
{
    constexpr int rowHeightPx = 27;
    constexpr int measuredRows = 100;
    named(this, objectName, accessibleName);
    QTableView::setModel(m_model);
    setItemDelegate(new FigureBarDelegate(this));
    makePlain(*this, rowHeightPx);
    setFocusPolicy(Qt::TabFocus);
    horizontalHeader()->setResizeContentsPrecision(measuredRows);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void BarTable::clear()
{
    m_model->clear();
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void BarTable::addColumn(const Column& column)
{
    if (std::ranges::all_of(column.cells, &QString::isEmpty)) {
        return;
    }
    QList<QStandardItem*> items;
    for (const QString& text : column.cells) {
        items << new QStandardItem(text);
        items.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    m_model->appendColumn(items);
    m_model->setHeaderData(m_model->columnCount() - 1, Qt::Horizontal, column.title);
    if (!column.method.isEmpty()) {
        m_model->setHeaderData(m_model->columnCount() - 1, Qt::Horizontal, tooltipOf(column.method), Qt::ToolTipRole);
    }
}

void BarTable::addBars(const std::vector<Bar>& bars, const QString& method)
{
    double least = std::numeric_limits<double>::infinity();
    double most = 0;
    for (const Bar& bar : bars) {
        least = bar.value > 0 ? std::min({least, bar.value, bar.mark.value_or(least)}) : least;
        most = std::max({most, bar.value, bar.mark.value_or(0)});
    }
    const double base = std::min(0.85 * least, 0.6 * most);
    QList<QStandardItem*> items;
    for (const Bar& bar : bars) {
        items << new QStandardItem;
        if (bar.value > 0) {
            items.back()->setData((bar.value - base) / (most - base), barShareRole);
            items.back()->setData(bar.mark ? (*bar.mark - base) / (most - base) : QVariant(), barMarkRole);
            items.back()->setData(bar.isBest, barIsBestRole);
            items.back()->setToolTip(tooltipOf(method));
        }
    }
    m_model->appendColumn(items);
    m_model->setHeaderData(m_model->columnCount() - 1, Qt::Horizontal, QString(" "));
    horizontalHeader()->setSectionResizeMode(m_model->columnCount() - 1, QHeaderView::Stretch);
}

} // namespace debrief::ui
