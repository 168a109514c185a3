#include "ui/widgets/FactTable.h"

#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QGridLayout>
#include <QPainter>

namespace debrief::ui {
namespace {

class RangeBar : public QWidget {
public:
    RangeBar(ValueRange range, double value, Ink ink)
        : m_range(range)
        , m_value(value)
        , m_ink(ink)
    {
        setFixedSize(132, space::l);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        // The range is always the middle third, so that rows can be compared at a glance.
        constexpr double radiusPx = 5;
        const double third = width() / 3.0;
        const double middle = height() / 2.0;
        const double share = (m_value - m_range.low) / std::max(m_range.high - m_range.low, 1e-9);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(Ink::Border));
        painter.drawRoundedRect(QRectF(0, middle - 1, width(), 2), 1, 1);
        painter.setBrush(colourOf(Ink::Outline));
        painter.drawRoundedRect(QRectF(third, middle - 3, third, 6), 3, 3);
        painter.setBrush(colourOf(m_ink));
        painter.drawEllipse(QPointF(std::clamp(third * (1 + share), radiusPx, width() - radiusPx), middle), radiusPx,
                            radiusPx);
    }

    ValueRange m_range;
    double m_value;
    Ink m_ink;
};

} // namespace

FactTable::FactTable(const QString& objectName)
    : m_grid(new QGridLayout)
{
    setObjectName(objectName);
    m_grid->setHorizontalSpacing(space::m);
    m_grid->setVerticalSpacing(space::xs + 1);
    setLayout(column({padded(m_grid, 0), spring()}, 0));
}

void FactTable::begin(const QStringList& headings)
{
    clearLayout(m_grid);
    m_rowCount = 0;
    m_columnCount = static_cast<int>(headings.size());
    addRow(headings, Type::Caption, Ink::Muted);
}

void FactTable::addRow(const QStringList& texts, Type type, Ink ink)
{
    // In a narrow window, the longer texts wrap.
    constexpr int widestUnbrokenPx = 110;
    constexpr int narrowestWrappedPx = 96;
    if (m_rowCount > 0) {
        m_grid->addWidget(makeRule(), m_rowCount++, 0, 1, m_columnCount);
    }
    ++m_rowCount;
    for (int index = 0; index < texts.size(); ++index) {
        if (QFontMetrics(fontOf(type)).horizontalAdvance(texts[index]) > widestUnbrokenPx) {
            QLabel* cell = makeParagraph(texts[index], type, ink);
            cell->setMinimumWidth(narrowestWrappedPx);
            m_grid->addWidget(cell, m_rowCount - 1, index);
            cell->show();
        } else if (!texts[index].isEmpty()) {
            place(makeLabel(texts[index], type, ink), index);
        }
    }
}

void FactTable::place(QWidget* widget, int column)
{
    m_grid->addWidget(widget, m_rowCount - 1, column, Qt::AlignLeft | Qt::AlignVCenter);
    widget->show();
}

QWidget* makeRangeBar(ValueRange range, double value, Ink ink)
{
    return new RangeBar(range, value, ink);
}

} // namespace debrief::ui
