#include "ui/widgets/Layouts.h"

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
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(named(widgetOf(content), "scrolled"));
    return area;
}

QWidget* makeRule(Qt::Orientation orientation)
{
    auto* rule = new QFrame;
    rule->setProperty("rule", true);
    if (orientation == Qt::Horizontal) {
        rule->setFixedHeight(1);
    } else {
        rule->setFixedWidth(1);
    }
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
