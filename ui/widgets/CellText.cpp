#include "ui/widgets/CellText.h"

#include <QPainter>

namespace debrief::ui {

void drawCellText(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QString& text, Type type, Ink ink)
{
    painter.setFont(fontOf(type));
    painter.setPen(colourOf(ink));
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

} // namespace debrief::ui
