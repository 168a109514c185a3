#pragma once

#include "domain/Activity.h"
#include "support/Text.h"
#include "ui/shell/MainWindow.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace debrief::test {

/// A steady workout at seven in the morning, with a lap for each kilometre.
struct Outline {
    int daysAgo = 1;
    int minutes = 40;
    double speedMps = 1000.0 / 330;
    Sport sport = Sport::Running;
    QString name;
};

/// The real window on a database of its own, driven as an athlete would. Each action waits for the workers.
class Window : public testing::Test {
protected:
    Window();

    /// Does not wait for the demo athlete.
    void open(bool startsInDemo = false);
    void openWithoutWaiting(bool startsInDemo = false);
    void close();
    /// Opens the window and drops these workouts on it.
    void openWith(const std::vector<Outline>& outlines);
    /// One run on each of that many days, up to yesterday.
    [[nodiscard]] static std::vector<Outline> dailyRuns(int days);
    /// On four days of each week up to yesterday, with the long one on Sunday.
    [[nodiscard]] std::vector<Outline> sixWeeksOfRuns() const;

    [[nodiscard]] Activity activityOf(const Outline& outline) const;
    QString write(const Activity& activity);
    QString write(const QString& name, const QByteArray& bytes);
    [[nodiscard]] QString folder() const { return m_temporary.filePath("files"); }
    [[nodiscard]] QString databasePath() const { return m_temporary.filePath("own.sqlite"); }

    /// Does not wait.
    void drop(const QString& path);
    void settle();
    [[nodiscard]] static bool eventually(const std::function<bool()>& condition);

    void click(const QString& name);
    /// Replaces a field's text and presses Enter.
    void enter(const QString& name, const QString& text);
    void choose(const QString& name, const QString& text);
    void openTab(const QString& name);
    void openSettings(const QString& tab);
    void pickRow(int index);
    /// Types a path into the open file dialog of that name, and confirms it.
    void answerChooser(const QString& name, const QString& path);

    template <typename Widget = QWidget>
    [[nodiscard]] Widget& find(const QString& name) const
    {
        auto* widget = m_window->centralWidget()->findChild<Widget*>(name);
        if (widget == nullptr) {
            throw std::runtime_error("No widget is named " + name.toStdString());
        }
        return *widget;
    }

    [[nodiscard]] bool shows(const QString& name) const;
    /// Of all the visible labels in that widget, one to a line.
    [[nodiscard]] std::string textOf(const QString& name) const;
    [[nodiscard]] std::string valueOf(const QString& tile) const;
    [[nodiscard]] int rowCount() const;
    [[nodiscard]] int selectedRow() const;
    [[nodiscard]] const Logbook& logbook() const { return m_window->session().logbook(); }
    [[nodiscard]] ui::MainWindow& window() const { return *m_window; }
    [[nodiscard]] QDate today() const { return m_now.date(); }
    void setClock(const QDateTime& now) { m_now = now; }

private:
    QTemporaryDir m_temporary;
    QDateTime m_now{QDate(2026, 6, 25), QTime(12, 0)};
    int m_fileCount = 0;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace debrief::test
