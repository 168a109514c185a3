#pragma once

#include <QStandardItemModel>
#include <QTableView>

namespace debrief::ui {

/// Rows of figures, one column of which may be bars.
class BarTable : public QTableView {
public:
    struct Column {
        QString title;
        QStringList cells;
        QString method; ///< The heading's tooltip.
    };

    struct Bar {
        double value = 0; ///< None is drawn for 0.
        std::optional<double> mark;
        bool isBest = false;
    };

    BarTable(const QString& objectName, const QString& accessibleName);

    void clear();
    /// Leaves out a column without any text.
    void addColumn(const Column& column);
    /// They start above zero, or every pace would look alike.
    void addBars(const std::vector<Bar>& bars, const QString& method);

private:
    QStandardItemModel* m_model = new QStandardItemModel(this);
};

} // namespace debrief::ui
