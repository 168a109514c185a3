#include "ui/widgets/TabOrder.h"

#include <QAbstractButton>
#include <QButtonGroup>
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

bool isTabStop(const QWidget& widget)
{
    // In a group, the chosen button. Qt would stop at the one that last had the focus.
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    if (button != nullptr && button->group() != nullptr && button->group()->checkedButton() != nullptr) {
        return button->isChecked();
    }
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

/// The widget that has the focus is among them, even if Tab would not stop there.
void appendTabStops(QWidget& widget, QWidgetList& stops)
{
    if (isTabStop(widget) || &widget == widget.window()->focusWidget()) {
        stops << &widget;
    }
    QWidgetList laidOut;
    appendLaidOut(widget.layout(), laidOut);
    // What has no place in a layout, such as a tab widget's bar and pages, goes in reading order.
    QWidgetList children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::stable_sort(children, {}, [&laidOut](QWidget* child) {
        return std::tuple(laidOut.indexOf(child), child->y(), child->x());
    });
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
