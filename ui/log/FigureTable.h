#pragma once

#include <QTableWidget>

namespace debrief::ui {

/// Rows of plain text that scroll, and of which one can be chosen.
class FigureTable : public QTableWidget {
public:
    FigureTable(const QString& objectName, const QString& accessibleName);

    /// The first column stands at the left. The choice of row stays as far as it can.
    void fill(const QStringList& headings, const std::vector<QStringList>& rows);
};

} // namespace debrief::ui
