#include "ui/widgets/Layouts.h"

#include <QFocusEvent>
#include <QScrollBar>

namespace debrief::ui {
namespace {

QBoxLayout* fillBox(QBoxLayout* box, std::initializer_list<Cell> cells, int spacing)
{
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const Cell& cell : cells) {
        if (cell.widget != nullptr) {
            box->addWidget(cell.widget, cell.stretch, cell.alignment);
        } else if (cell.layout != nullptr) {
            box->addLayout(cell.layout, cell.stretch);
        } else {
            box->addStretch(cell.stretch);
        }
    }
    return box;
}

/// A stop for Tab only while there is something to scroll, and then its handle shows the focus.
class PageScroller : public QScrollArea {
public:
    PageScroller()
    {
        setFocusPolicy(Qt::ClickFocus);
        connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int most) {
            setFocusPolicy(most > 0 ? Qt::StrongFocus : Qt::ClickFocus);
            lendMargin(most > 0);
        });
    }

private:
    /// The bar stands in the content's margin, where that is wide enough, so that cards keep their right edge.
    void lendMargin(bool hasBar)
    {
        if (widget() == nullptr || widget()->layout() == nullptr) {
            return;
        }
        const int barPx = verticalScrollBar()->sizeHint().width();
        QMargins margins = widget()->layout()->contentsMargins();
        margins.setRight(margins.right() + m_lentPx);
        m_lentPx = hasBar && margins.right() > barPx ? barPx : 0;
        widget()->layout()->setContentsMargins(margins - QMargins(0, 0, m_lentPx, 0));
    }

    void focusInEvent(QFocusEvent* event) override
    {
        const bool isByKey = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
        setInk(verticalScrollBar(), isByKey ? Ink::Accent : Ink::Outline);
    }

    void focusOutEvent(QFocusEvent* /*event*/) override { setInk(verticalScrollBar(), Ink::Outline); }

    int m_lentPx = 0;
};

} // namespace

Cell spring()
{
    return {static_cast<QLayout*>(nullptr), 1};
}

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing)
{
    return fillBox(new QHBoxLayout, cells, spacing);
}

QBoxLayout* column(std::initializer_list<Cell> cells, int spacing)
{
    return fillBox(new QVBoxLayout, cells, spacing);
}

QLayout* padded(QLayout* layout, const QMargins& margins)
{
    layout->setContentsMargins(margins);
    return layout;
}

QLayout* padded(QLayout* layout, int margin)
{
    return padded(layout, {margin, margin, margin, margin});
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QLayout* content)
{
    auto* area = new PageScroller;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Filled afterwards, or all of it would be measured here, at a width that it will never have.
    area->setWidget(named(new QWidget, "scrolled"));
    area->widget()->setLayout(content);
    return area;
}

QWidget* makeRule()
{
    auto* rule = new QFrame;
    rule->setProperty("rule", true);
    rule->setFixedHeight(1);
    return rule;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
        delete item->widget();
    }
}

} // namespace debrief::ui
