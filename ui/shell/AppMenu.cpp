#include "ui/shell/AppMenu.h"

#include "ui/shell/HelpDialogs.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QMenu>

namespace debrief::ui {
namespace {

class AppMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(AppMenu)

public:
    AppMenu(Session& session, QWidget* workspace)
        : QMenu(workspace)
    {
        setObjectName("appMenu");
        UndoHistory& history = session.history();
        QAction* undo = offer("undo", tr("Undo"), QKeySequence::Undo, [&history] { history.undo(); });
        QAction* redo = offer("redo", tr("Redo"), QKeySequence::Redo, [&history] { history.redo(); });
        undo->setEnabled(false);
        redo->setEnabled(false);
        connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
        connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
        addSeparator();
        offer("reload", tr("Refresh"), QKeySequence::Refresh, [&session] { session.reload(); });
        offer("openSettings", tr("Settings"), QKeySequence::Preferences,
              [&session] { emit session.pageRequested("settings"); });
        addSeparator();
        offer("showKeys", tr("Keyboard shortcuts"), QKeySequence::HelpContents,
              [workspace] { openKeysDialog(workspace); });
        offer("showAbout", tr("About Debrief"), QKeySequence::UnknownKey,
              [&session, workspace] { openAboutDialog(session, workspace); });
        addSeparator();
        offer("quit", tr("Quit"), QKeySequence::Quit, [workspace] { workspace->window()->close(); });
    }

private:
    QAction* offer(const QString& name, const QString& text, QKeySequence::StandardKey keys, std::function<void()> act)
    {
        QAction* action = named(addAction(text), name);
        QList<QKeySequence> bindings = QKeySequence::keyBindings(keys);
        // The menu names the first, and few keyboards have a key that is labelled Settings or Exit.
        bindings.removeAll(QKeySequence(Qt::Key_Settings));
        bindings.removeAll(QKeySequence(Qt::Key_Exit));
        action->setShortcuts(bindings);
        connect(action, &QAction::triggered, this, std::move(act));
        parentWidget()->addAction(action);
        return action;
    }
};

} // namespace

QPushButton* makeMenuButton(Session& session, QWidget* workspace)
{
    QPushButton* button = makeIconButton("menuButton", "menu", AppMenu::tr("Menu"));
    button->setMenu(new AppMenu(session, workspace));
    return button;
}

} // namespace debrief::ui
