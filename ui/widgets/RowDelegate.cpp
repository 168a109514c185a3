#include "ui/widgets/RowDelegate.h"

#include "ui/theme/Icons.h"

#include <QPainter>

namespace debrief::ui {
namespace {

constexpr int listRowPx = 52;

/// The text on the right is kept whole, and the one on the left gives way.
void paintRowLine(QPainter& painter, QRect box, const QString& left, Type leftType, const QString& right)
{
    painter.setFont(fontOf(Type::Caption));
    painter.setPen(colourOf(Ink::Muted));
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, right);
    box.setRight(box.right() - painter.fontMetrics().horizontalAdvance(right) - space::s);
    painter.setFont(fontOf(leftType));
    painter.setPen(colourOf(leftType == Type::Strong ? Ink::Text : Ink::Muted));
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(left, Qt::ElideRight, box.width()));
}

} // namespace

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colourOf(Ink::Accent)) : QPen(Qt::NoPen));
        painter->setBrush(isSelected ? tintOf(Ink::Accent) : colourOf(Ink::Sunken));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -0.5), controlRadius, controlRadius);
    }
    const auto text = [&index](int role) { return index.data(role).toString(); };
    const QRect badge(option.rect.left() + space::s, option.rect.top() + (listRowPx - space::xxl) / 2, space::xxl,
                      space::xxl);
    paintBadge(*painter, badge, text(IconNameRole), static_cast<Ink>(index.data(InkRole).toInt()));

    QRect line = option.rect.adjusted(space::xxl + space::l + 2, space::s, -space::s, -space::s);
    line.setHeight(line.height() / 2);
    paintRowLine(*painter, line, text(Qt::DisplayRole), Type::Strong, text(TitleNoteRole));
    paintRowLine(*painter, line.translated(0, line.height()), text(DetailsRole), Type::Caption, text(DetailsNoteRole));
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return {0, listRowPx};
}

} // namespace debrief::ui
