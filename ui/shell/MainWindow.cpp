#include "ui/shell/MainWindow.h"

#include "services/import/DemoImport.h"
#include "ui/shell/Workspace.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Cards.h"

#include <QDropEvent>
#include <QMimeData>

namespace debrief::ui {
namespace {

QStringList localPathsIn(const QMimeData& dragged)
{
    QStringList paths;
    for (const QUrl& url : dragged.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Options options)
    : m_options(std::move(options))
    , m_dropOverlay(named(new QFrame(this), "dropOverlay"))
{
    constexpr QSize smallestSize(1060, 620);
    constexpr QSize startingSize(1280, 720);
    applyTheme(*this, m_options.appearance);
    setWindowIcon(iconOf("debrief"));
    setMinimumSize(smallestSize);
    resize(startingSize);
    setAcceptDrops(true);
    m_dropOverlay->setLayout(column({new EmptyState(
        "import", tr("Drop to import"), tr("Files, folders and zip archives are all fine."), Ink::Accent)}));
    m_dropOverlay->hide();
    openWorkspace(m_options.startsInDemo);
}

void MainWindow::importPaths(const QStringList& paths)
{
    if (session().isDemo()) {
        openWorkspace(false);
    }
    emit session().importRequested(paths);
}

Session& MainWindow::session() const
{
    return m_workspace->session();
}

void MainWindow::openWorkspace(bool isDemo)
{
    if (m_workspace != nullptr) {
        // The old one stays, out of sight, until its workers are done.
        session().disconnect(this);
        connect(&session(), &Session::closed, m_workspace, &QObject::deleteLater);
        session().close();
        takeCentralWidget()->setParent(this);
        m_workspace->hide();
    }
    m_workspace = new Workspace(isDemo ? std::nullopt : std::optional(m_options.databasePath), m_options.clock);
    setCentralWidget(m_workspace);
    // Else the first button would open with a focus ring.
    m_workspace->setFocus();
    connect(&session(), &Session::changed, this, &MainWindow::followAppearance);
    connect(&session(), &Session::changed, this, &MainWindow::followLanguage);
    connect(&session(), &Session::demoRequested, this, &MainWindow::openWorkspace);
    if (isDemo) {
        connect(&session(), &Session::importRequested, this, &MainWindow::importPaths);
        fillDemo();
    }
}

void MainWindow::fillDemo()
{
    constexpr int demoYears = 1;
    const auto fill = [now = session().now()](Database& database, const Task& task) {
        return fillWithDemo(database, now, demoYears, task).and_then([&](const ImportReport& /*report*/) {
            return addDemoWeather(database);
        });
    };
    session().runTask(tr("Preparing the demo athlete"), this, fill, [this](const Result<>& result) {
        if (!result) {
            session().notifyFailure(result.error());
        }
    });
}

void MainWindow::followAppearance()
{
    const Appearance chosen = session().logbook().profile.preferences.appearance;
    if (std::exchange(m_options.appearance, chosen) != chosen) {
        applyTheme(*this, chosen);
    }
}

void MainWindow::followLanguage()
{
    const Language chosen = session().logbook().profile.preferences.language;
    // Reopening would cancel an import or a sync; its end brings another change.
    if (!session().isDemo() && !session().isRunningTask() && std::exchange(m_options.language, chosen) != chosen) {
        m_options.reopen(chosen);
    }
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange) {
        QTimer::singleShot(0, this, [this] { applyTheme(*this, m_options.appearance); });
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty()) {
        // Never the proposed action: after a move, the file manager would delete the athlete's files.
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_dropOverlay->setGeometry(rect().adjusted(space::s, space::s, -space::s, -space::s));
        m_dropOverlay->raise();
        m_dropOverlay->show();
    }
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_dropOverlay->hide();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_dropOverlay->hide();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    importPaths(localPathsIn(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    session().close();
    QMainWindow::closeEvent(event);
}

} // namespace debrief::ui
