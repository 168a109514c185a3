#include "ui/log/FigureTable.h"

#include "ui/widgets/Layouts.h"
#include "ui/widgets/Tables.h"

#include <QHeaderView>

namespace debrief::ui {

FigureTable::FigureTable(const QString& objectName, const QString& accessibleName)
{
    named(this, objectName, accessibleName);
    makePlain(*this, space::xxl - 2);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(space::xxl);
}

void FigureTable::fill(const QStringList& headings, const std::vector<QStringList>& rows)
{
    const auto itemOf = [](const QString& text, int column) {
        auto* item = new QTableWidgetItem(text);
        item->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        return item;
    };
    // Else the columns would be measured again after each cell.
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setColumnCount(static_cast<int>(headings.size()));
    setRowCount(static_cast<int>(rows.size()));
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, itemOf(headings[column], column));
        for (int index = 0; const QStringList& texts : rows) {
            setItem(index++, column, itemOf(texts.value(column), column));
        }
    }
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace debrief::ui
