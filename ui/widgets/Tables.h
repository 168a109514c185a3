#pragma once

class QTableView;

namespace debrief::ui {

/// Rows without a grid or numbers, which cannot be edited and of which one can be chosen.
void makePlain(QTableView& table, int rowHeightPx);

} // namespace debrief::ui
