#include "ui/widgets/TabOrder.h"

#include <QLayout>
#include <QScrollArea>

#include <algorithm>

namespace debrief::ui {
namespace {

void appendLaidOut(const QLayout* layout, QWidgetList& widgets)
{
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr) {
            widgets << item->widget();
        }
        appendLaidOut(item->layout(), widgets);
    }
}

/// The widget that has the focus is among them, even if Tab would not stop there.
void appendTabStops(QWidget& widget, QWidgetList& stops)
{
    const bool isStop = (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
    if (isStop || &widget == widget.window()->focusWidget()) {
        stops << &widget;
    }
    QWidgetList laidOut;
    appendLaidOut(widget.layout(), laidOut);
    // What has no place in a layout, such as a tab widget's bar and pages, goes from the top down.
    QWidgetList children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::stable_sort(children, {},
                             [&laidOut](QWidget* child) { return std::pair(laidOut.indexOf(child), child->y()); });
    for (QWidget* child : children) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            appendTabStops(*child, stops);
        }
    }
}

void scrollIntoView(QWidget& widget)
{
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            area->ensureWidgetVisible(&widget);
        }
    }
}

} // namespace

bool moveFocusWithin(QWidget& root, bool isForward)
{
    QWidgetList stops;
    appendTabStops(root, stops);
    if (stops.isEmpty()) {
        return false;
    }
    if (!isForward) {
        std::ranges::reverse(stops);
    }
    QWidget* next = stops[(stops.indexOf(root.window()->focusWidget()) + 1) % stops.size()];
    next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    scrollIntoView(*next);
    return true;
}

} // namespace debrief::ui
