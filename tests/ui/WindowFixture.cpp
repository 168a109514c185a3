#include "ui/WindowFixture.h"

#include "formats/fit/FitEncoder.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

namespace debrief::test {

Window::Window()
{
    QDir().mkpath(folder());
}

void Window::openWithoutWaiting(bool startsInDemo)
{
    m_window = std::make_unique<ui::MainWindow>(
        ui::MainWindow::Options{databasePath(), startsInDemo, [this] { return m_now; }});
    m_window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
}

void Window::open(bool startsInDemo)
{
    openWithoutWaiting(startsInDemo);
    if (!startsInDemo) {
        settle();
    }
}

void Window::close()
{
    m_window->close();
    m_window.reset();
}

void Window::openWith(const std::vector<Outline>& outlines)
{
    for (const Outline& outline : outlines) {
        write(activityOf(outline));
    }
    open();
    drop(folder());
    settle();
}

std::vector<Outline> Window::sixWeeksOfRuns() const
{
    std::vector<Outline> runs;
    for (int daysAgo = 42; daysAgo > 0; --daysAgo) {
        const int weekday = today().addDays(-daysAgo).dayOfWeek();
        if (weekday % 2 == 0 || weekday == Qt::Sunday) {
            runs.push_back({.daysAgo = daysAgo, .minutes = weekday == Qt::Sunday ? 80 : 35});
        }
    }
    return runs;
}

std::vector<Outline> Window::dailyRuns(int days)
{
    std::vector<Outline> outlines;
    for (int daysAgo = days; daysAgo > 0; --daysAgo) {
        outlines.push_back({.daysAgo = daysAgo, .minutes = 20});
    }
    return outlines;
}

Activity Window::activityOf(const Outline& outline) const
{
    const QDateTime start(today().addDays(-outline.daysAgo), QTime(7, 0));
    const double durationS = outline.minutes * secondsPerMinute;
    Activity activity{.summary = {.sport = outline.sport,
                                  .name = outline.name,
                                  .startUnixS = start.toSecsSinceEpoch(),
                                  .utcOffsetS = start.offsetFromUtc(),
                                  .timerS = durationS,
                                  .elapsedS = durationS,
                                  .distanceM = durationS * outline.speedMps,
                                  .avgHeartRateBpm = 140}};
    for (int second = 0; second <= outline.minutes * 60; ++second) {
        activity.samples.elapsedS.push_back(second);
        activity.samples.distanceM.set(second, second * outline.speedMps);
        activity.samples.speedMps.set(second, outline.speedMps);
        activity.samples.altitudeM.set(second, 100);
        activity.samples.heartRateBpm.set(second, 140);
    }
    const double lapS = 1000 / outline.speedMps;
    for (int lap = 0; (lap + 1) * lapS <= durationS; ++lap) {
        activity.laps.push_back(
            {.startS = lap * lapS, .elapsedS = lapS, .timerS = lapS, .isAutomatic = true, .distanceM = 1000});
    }
    return activity;
}

QString Window::write(const Activity& activity)
{
    return write(QString("%1.fit").arg(++m_fileCount), encodeFit({&activity, 1}));
}

QString Window::write(const QString& name, const QByteArray& bytes)
{
    QFile file(folder() + '/' + name);
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
    return file.fileName();
}

void Window::drop(const QString& path)
{
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = m_window->rect().center();
    QDragEnterEvent arrival(middle, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(m_window->windowHandle(), &arrival);
    QDropEvent release(middle, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(m_window->windowHandle(), &release);
    EXPECT_TRUE(release.isAccepted());
    EXPECT_EQ(release.dropAction(), Qt::CopyAction) << "A move would delete the athlete's files";
}

void Window::settle()
{
    QApplication::processEvents();
    // Under the sanitizers, making the demo athlete takes minutes.
    constexpr int longestWorkMs = 900'000;
    ASSERT_TRUE(QTest::qWaitFor([this] { return m_window->session().isIdle(); }, longestWorkMs));
    QApplication::processEvents();
    // Or a dialog that has closed would be found in place of the next.
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool Window::eventually(const std::function<bool()>& condition)
{
    constexpr int patienceMs = 120'000;
    return QTest::qWaitFor(condition, patienceMs);
}

void Window::click(const QString& name)
{
    auto& button = find<QAbstractButton>(name);
    ASSERT_TRUE(button.isVisible() && button.isEnabled()) << name.toStdString();
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    settle();
}

void Window::enter(const QString& name, const QString& text)
{
    auto& field = find<QLineEdit>(name);
    ASSERT_TRUE(field.isVisible()) << name.toStdString();
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void Window::choose(const QString& name, const QString& text)
{
    auto& box = find<QComboBox>(name);
    ASSERT_TRUE(box.isVisible()) << name.toStdString();
    ASSERT_GE(box.findText(text), 0) << text.toStdString();
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(text), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void Window::openTab(const QString& name)
{
    const auto& tabs = *qobject_cast<QTabWidget*>(find(name).parentWidget()->parentWidget());
    QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(tabs.indexOf(&find(name))).center());
    settle();
}

void Window::openSettings(const QString& tab)
{
    click("settingsButton");
    openTab(tab);
}

void Window::pickRow(int index)
{
    auto& list = find<QListView>("workoutList");
    list.scrollTo(list.model()->index(index, 0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(index, 0)).center());
    settle();
}

void Window::answerChooser(const QString& name, const QString& path)
{
    auto& chooser = find<QDialog>(name);
    chooser.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    chooser.accept();
    settle();
}

bool Window::shows(const QString& name) const
{
    const auto* widget = m_window->centralWidget()->findChild<QWidget*>(name);
    return widget != nullptr && widget->isVisible();
}

std::string Window::textOf(const QString& name) const
{
    QWidget& widget = find(name);
    QStringList lines;
    for (const QLabel* label : widget.findChildren<QLabel*>() + QList{qobject_cast<QLabel*>(&widget)}) {
        if (label != nullptr && label->isVisible()) {
            lines << label->text();
        }
    }
    return asRead(lines.join('\n'));
}

std::string Window::valueOf(const QString& tile) const
{
    const auto* value = find(tile).findChild<QLabel*>("value");
    return value->isVisible() ? asRead(value->text()) : "";
}

int Window::rowCount() const
{
    return find<QListView>("workoutList").model()->rowCount();
}

int Window::selectedRow() const
{
    return find<QListView>("workoutList").selectionModel()->selectedIndexes().value(0).row();
}

} // namespace debrief::test
