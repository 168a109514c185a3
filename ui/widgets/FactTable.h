#pragma once

#include "ui/theme/Theme.h"

#include <QWidget>

class QGridLayout;

namespace debrief::ui {

/// A few rows of short facts under column headings. It takes the height that it needs, and never scrolls.
class FactTable : public QWidget {
public:
    explicit FactTable(const QString& objectName);

    /// Empties the table.
    void begin(const QStringList& headings);
    void addRow(const QStringList& texts, Type type = Type::Body, Ink ink = Ink::Text);
    /// Puts a widget into the last row, which takes it over.
    void place(QWidget* widget, int column);

private:
    QGridLayout* m_grid;
    int m_rowCount = 0;
    int m_columnCount = 0;
};

/// A value as a dot against a shaded range.
[[nodiscard]] QWidget* makeRangeBar(ValueRange range, double value, Ink ink);

} // namespace debrief::ui
