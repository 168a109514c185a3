#pragma once

#include <QStyledItemDelegate>

namespace debrief::ui {

/// Paints a list's row as a badge and two lines, each with a note at its right. The display role is the title.
class RowDelegate : public QStyledItemDelegate {
public:
    enum Role { TitleNoteRole = Qt::UserRole, DetailsRole, DetailsNoteRole, IconNameRole, InkRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace debrief::ui
