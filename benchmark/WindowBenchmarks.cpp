#include "benchmark/Archive.h"
#include "services/athlete/Settings.h"
#include "ui/map/RouteMap.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Pages.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QListView>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

#include <benchmark/benchmark.h>

namespace debrief::bench {
namespace {

/// The real window, and the longest that its thread went without answering a one-millisecond timer.
class WatchedWindow {
public:
    explicit WatchedWindow(const QString& databasePath)
        : m_window({.databasePath = databasePath, .clock = benchmarkNow})
    {
        QObject::connect(&m_pulse, &QTimer::timeout,
                         [this] { m_longestStallMs = std::max(m_longestStallMs, m_sinceBeat.restart()); });
        m_pulse.start(1);
        m_sinceBeat.start();
        m_window.show();
        settle();
    }

    ui::MainWindow* operator->() { return &m_window; }

    /// Does each step and waits for its work, as the timed part of a benchmark.
    void measure(benchmark::State& state, const std::function<void()>& step)
    {
        m_longestStallMs = 0;
        m_sinceBeat.restart();
        while (state.KeepRunning()) {
            step();
            settle();
        }
        state.counters["longest_stall_ms"] = static_cast<double>(m_longestStallMs);
    }

    void settle()
    {
        do {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        } while (!m_window.session().isIdle());
        QApplication::processEvents();
    }

private:
    ui::MainWindow m_window;
    QTimer m_pulse;
    QElapsedTimer m_sinceBeat;
    qint64 m_longestStallMs = 0;
};

void windowImportsYear(benchmark::State& state)
{
    const QStringList files = runFiles(runsPerYear);
    WatchedWindow window(freshDatabasePath());
    window.measure(state, [&] { window->importPaths(files); });
}

void windowOpensDecade(benchmark::State& state)
{
    const QString path = decadeDatabasePath();
    while (state.KeepRunning()) {
        const WatchedWindow window(path);
    }
}

void windowTurnsPage(benchmark::State& state)
{
    WatchedWindow window(decadeDatabasePath());
    std::size_t turn = 0;
    window.measure(
        state, [&] { emit window->session().pageRequested(ui::pageEntries.at(turn++ % ui::pageEntries.size()).name); });
}

void windowOpensLog(benchmark::State& state)
{
    WatchedWindow window(decadeDatabasePath());
    window.measure(state, [&] { emit window->session().pageRequested("log"); });
}

void windowScrollsAndPicks(benchmark::State& state)
{
    WatchedWindow window(decadeDatabasePath());
    auto* list = window->findChild<QListView*>("workoutList");
    int row = 0;
    window.measure(state, [&] {
        row = (row + 137) % list->model()->rowCount();
        list->setCurrentIndex(list->model()->index(row, 0));
    });
}

void windowScrollsAllCharts(benchmark::State& state)
{
    WatchedWindow window(decadeDatabasePath());
    emit window->session().pageRequested("fitness");
    auto* wholeHistory = window->findChild<QAbstractButton*>("range4");
    QScrollBar* bar = window->findChild<QWidget*>("fitnessPage")->findChild<QScrollArea*>()->verticalScrollBar();
    window.measure(state, [&] {
        wholeHistory->setChecked(true);
        bar->setValue((bar->value() + 137) % (bar->maximum() + 1));
    });
}

void windowChangesThreshold(benchmark::State& state)
{
    WatchedWindow window(decadeDatabasePath());
    int change = 0;
    window.measure(state, [&] {
        const DatedThreshold pace{ThresholdKind::RunPace, QDate(2020, 1, 1), 280.0 + change++ % 10};
        window->session().edit([pace](Database& database) { return saveThreshold(database, pace); });
    });
}

/// The whole route stays in view, which is the most there is to draw.
void windowPansUltra(benchmark::State& state)
{
    WatchedWindow window(freshDatabasePath());
    window->importPaths({ultraFile()});
    window.settle();
    window->findChild<QTabWidget*>("workoutTabs")->setCurrentWidget(window->findChild<QWidget*>("chartsTab"));
    window.settle();
    auto* map = window->findChild<ui::RouteMap*>();
    int step = 0;
    window.measure(state, [&] {
        QKeyEvent press(QEvent::KeyPress, step++ % 2 == 0 ? Qt::Key_Left : Qt::Key_Right, {});
        QApplication::sendEvent(map, &press);
        map->repaint();
    });
}

BENCHMARK(windowImportsYear)->Iterations(1);
BENCHMARK(windowOpensDecade)->Iterations(3);
BENCHMARK(windowTurnsPage)->Iterations(2 * ui::pageEntries.size());
// A page is made only once.
BENCHMARK(windowOpensLog)->Iterations(1);
BENCHMARK(windowScrollsAndPicks)->Iterations(50);
BENCHMARK(windowScrollsAllCharts)->Iterations(20);
BENCHMARK(windowPansUltra)->Iterations(100);
BENCHMARK(windowChangesThreshold)->Iterations(10);

} // namespace
} // namespace debrief::bench
