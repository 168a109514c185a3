#pragma once

#include "analysis/logbook/Logbook.h"

#include <QComboBox>

namespace debrief::ui {

/// Offers the pairs in use, and takes the name of a new one.
class ShoeBox : public QComboBox {
    Q_OBJECT

public:
    ShoeBox(const QString& objectName, const QString& accessibleName);

    /// Leaves alone what the athlete is still typing.
    void offer(const Logbook& logbook, const QString& shown);
    /// Takes what is half typed.
    void commit();

signals:
    void chosen(const QString& name);

protected:
    /// Changes save at once, so scrolling a page must not make one.
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace debrief::ui
