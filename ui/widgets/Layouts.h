#pragma once

#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace debrief::ui {

/// One place in a row or column: a widget, a layout or empty space, and its share of the room that is left over.
struct Cell {
    Cell(QWidget* content, int share = 0, Qt::Alignment where = {})
        : widget(content)
        , stretch(share)
        , alignment(where)
    {
    }
    Cell(QLayout* content, int share = 0)
        : layout(content)
        , stretch(share)
    {
    }

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;
};

[[nodiscard]] Cell spring();

/// Both come without margins.
[[nodiscard]] QBoxLayout* row(std::initializer_list<Cell> cells, int spacing = space::s);
[[nodiscard]] QBoxLayout* column(std::initializer_list<Cell> cells, int spacing = space::s);
[[nodiscard]] QLayout* padded(QLayout* layout, const QMargins& margins);
[[nodiscard]] QLayout* padded(QLayout* layout, int margin);

[[nodiscard]] QWidget* widgetOf(QLayout* layout);
/// Scrolls up and down only, so that text wraps.
[[nodiscard]] QScrollArea* scrolling(QLayout* content);
/// A hairline.
[[nodiscard]] QWidget* makeRule();

/// Removes and deletes all that a layout holds.
void clearLayout(QLayout* layout);

/// Gives an object the stable name by which tests find it.
template <typename Object>
Object* named(Object* object, const QString& objectName)
{
    object->setObjectName(objectName);
    return object;
}

/// For a widget without a text of its own: also the name that a screen reader says.
template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName)
{
    widget->setAccessibleName(accessibleName);
    return named(widget, objectName);
}

} // namespace debrief::ui
