#include "ui/shell/Workspace.h"

#include "analysis/recovery/Recovery.h"
#include "services/llm/ModelSetup.h"
#include "ui/shell/AdviceKeeper.h"
#include "ui/shell/AppMenu.h"
#include "ui/shell/BackupActions.h"
#include "ui/shell/FolderWatcher.h"
#include "ui/shell/Pages.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/StatusBar.h"
#include "ui/weather/WeatherSyncer.h"
#include "ui/widgets/Cards.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TabOrder.h"

#include <QAction>
#include <QStackedWidget>
#include <QToolBar>

namespace debrief::ui {

Workspace::Workspace(const std::optional<QString>& databasePath, const Clock& clock)
    : m_session(databasePath, clock)
    , m_sidebar(new Sidebar)
    , m_title(named(makeLabel({}, Type::Title), "pageTitle"))
    , m_stack(new QStackedWidget)
    , m_standIn(named(new EmptyState("warning", {}, {}, Ink::Danger), "databaseError"))
    , m_rebuilding(named(new EmptyState("sync", tr("Updating your training log"),
                                        tr("This version of Debrief reads each workout afresh, once. Your notes and "
                                           "corrections stay. If you close the window, it carries on at the next "
                                           "start."),
                                        Ink::Accent),
                         "rebuilding"))
{
    QPushButton* retry = makeButton("retry", tr("Try again"), ButtonLook::Primary);
    QPushButton* restore = makeButton("restoreDamaged", tr("Restore a backup…"));
    m_standIn->addButton(retry);
    m_standIn->addButton(restore);
    m_stack->addWidget(new QWidget);
    m_stack->addWidget(m_standIn);
    m_stack->addWidget(m_rebuilding);

    QBoxLayout* content = column({makeToolbar(), {m_stack, 1}, new StatusBar(m_session)}, 0);
    if (m_session.isDemo()) {
        content->insertWidget(0, makeDemoBanner());
    }
    setLayout(row({m_sidebar, {content, 1}}, 0));

    new AdviceKeeper(m_session, this);
    auto* importer = new Importer(m_session, this);
    if (!m_session.isDemo()) {
        connect(&m_session, &Session::importRequested, importer, &Importer::start);
        new FolderWatcher(m_session, *importer);
        std::ignore = WeatherSyncer::of(m_session);
    }
    connect(restore, &QPushButton::clicked, new BackupActions(m_session, this), &BackupActions::askToRestore);
    connect(retry, &QPushButton::clicked, &m_session, &Session::reload);
    connect(m_sidebar, &Sidebar::chosen, this, &Workspace::showPage);
    connect(&m_session, &Session::changed, this, &Workspace::offerPages);
    connect(&m_session, &Session::changed, this, &Workspace::warnIfReadOnly, Qt::SingleShotConnection);
    connect(&m_session, &Session::rebuildProgressed, this, &Workspace::showRebuild);
    connect(&m_session, &Session::loadFailed, this, &Workspace::showLoadFailure);
    connect(&m_session, &Session::pageRequested, this, &Workspace::showPageNamed);
    connect(&m_session, &Session::workoutRequested, this, [this] { showPageNamed("coach"); });
}

Workspace::~Workspace()
{
    // The views refer to the session, which as a member would otherwise go before them.
    m_session.close();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

bool Workspace::focusNextPrevChild(bool isForward)
{
    return moveFocusWithin(*this, isForward);
}

QLayout* Workspace::makeToolbar()
{
    auto* toolbar = named(new QToolBar, "toolbar", tr("Actions"));
    toolbar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolbar->setIconSize({space::l, space::l});
    for (const auto make : toolbarActions) {
        QAction* action = make(m_session, this);
        action->setToolTip(dotted({action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)}));
        // A style sheet cannot set the gap between a button's icon and its text.
        action->setIconText(' ' + action->text());
        addAction(action);
        toolbar->addAction(action);
        toolbar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
    return padded(row({m_title, spring(), toolbar, makeMenuButton(m_session, this)}),
                  {space::l, space::s, space::m, space::s});
}

QWidget* Workspace::makeDemoBanner()
{
    QPushButton* leave = makeButton("leaveDemo", tr("Leave the demo"), ButtonLook::Link);
    connect(leave, &QPushButton::clicked, this, [this] { emit m_session.demoRequested(false); });
    return named(
        makeBanner(tr("This athlete is simulated, and nothing here is kept. Importing your own files ends the demo."),
                   leave, Ink::Caution),
        "demoBanner");
}

void Workspace::offerPages()
{
    const Logbook& logbook = m_session.logbook();
    const bool hasRing = nightSourceOn(logbook, m_session.today()) == NightSource::Oura;
    m_sidebar->setTitle("oura", hasRing ? QStringLiteral("Oura") : QCoreApplication::translate("Pages", "Sleep"));
    m_sidebar->offerPages(!logbook.entries.empty(), hasModel(logbook.profile.preferences));
    m_title->setText(m_sidebar->chosenTitle());
}

void Workspace::showPage(int index)
{
    QWidget*& page = m_pages[index];
    if (page == nullptr) {
        const PageEntry& entry = pageEntries.at(index);
        page = named(entry.make(m_session), QString(entry.name) + "Page");
        m_stack->addWidget(page);
    }
    m_title->setText(m_sidebar->chosenTitle());
    if (!m_sidebar->isAncestorOf(window()->focusWidget())) {
        // One Tab short of the page's first control, where a stray key would change something.
        m_stack->setFocus();
    }
    m_stack->setCurrentWidget(page);
}

void Workspace::showPageNamed(const QString& name)
{
    m_sidebar->choose(Sidebar::indexOf(name));
}

void Workspace::showRebuild()
{
    if (!m_session.isLoaded()) {
        m_stack->setCurrentWidget(m_rebuilding);
    }
}

void Workspace::warnIfReadOnly()
{
    const auto check = [](Database& database) {
        database.checkWritable();
        return Result<>();
    };
    m_writeCheck = m_session.read(check, [this](const Result<>& writable) {
        if (!writable) {
            emit m_session.noticed(
                {Notice::Level::Warning,
                 tr("You can read, back up and export your log, but not change it. %1").arg(writable.error().message)});
        }
    });
}

void Workspace::showLoadFailure(const Error& error)
{
    if (m_session.isLoaded()) {
        m_session.notifyFailure(error);
        return;
    }
    const QString advice = tr("Put that right and try again, or restore a backup.");
    m_standIn->set(tr("Your training log cannot be opened"), error.message + "\n\n" + advice);
    m_stack->setCurrentWidget(m_standIn);
}

} // namespace debrief::ui
