#pragma once

#include <QButtonGroup>
#include <QFrame>

namespace debrief::ui {

/// One button for each of pageEntries, by index.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    Sidebar();

    /// Shows the pages that make sense, and numbers their shortcuts.
    void offerPages(bool hasWorkouts, bool hasModel);
    [[nodiscard]] bool offers(int index) const;
    [[nodiscard]] static int indexOf(const QString& pageName);
    void setTitle(const QString& pageName, const QString& title);
    [[nodiscard]] QString chosenTitle() const;
    void choose(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup m_buttons;
};

} // namespace debrief::ui
