#include "ui/widgets/Tables.h"

#include <QHeaderView>
#include <QTableView>

namespace debrief::ui {

void makePlain(QTableView& table, int rowHeightPx)
{
    table.setProperty("plain", true);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setEditTriggers(QTableView::NoEditTriggers);
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(rowHeightPx);
    table.horizontalHeader()->setHighlightSections(false);
}

} // namespace debrief::ui
