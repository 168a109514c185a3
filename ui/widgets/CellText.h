#pragma once

#include "ui/theme/Theme.h"

class QPainter;

namespace debrief::ui {

/// One line, in the middle of the box's height, that ends in an ellipsis where there is no room for it.
void drawCellText(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QString& text, Type type,
                  Ink ink);

} // namespace debrief::ui
