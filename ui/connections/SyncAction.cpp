#include "ui/connections/Dialogs.h"
#include "ui/shell/ImportDetails.h"
#include "ui/shell/Pages.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Layouts.h"

#include <QAction>

namespace debrief::ui {

QAction* makeSyncAction(Session& session, QWidget* parent)
{
    Syncer& syncer = Syncer::of(session);
    auto* action = named(new QAction(iconOf("sync", Ink::Text), Syncer::tr("Sync"), parent), "sync");
    action->setShortcut(Qt::CTRL | Qt::Key_R);
    action->setEnabled(!session.isDemo());
    QObject::connect(&syncer, &Syncer::changed, action, [action, &syncer] { action->setEnabled(!syncer.isSyncing()); });
    QObject::connect(action, &QAction::triggered, &syncer, [&session, &syncer] {
        if (syncer.hasConnection()) {
            syncer.sync();
            return;
        }
        emit session.pageRequested("settings");
        emit session.noticed({Notice::Level::Warning, Syncer::tr("Connect Garmin, intervals.icu or Oura first.")});
    });
    QObject::connect(&syncer, &Syncer::renewalRequested, parent,
                     [&session, parent](Service service) { openConnectDialog(session, service, parent); });
    QObject::connect(&syncer, &Syncer::detailsRequested, parent, [parent](const ImportReport& report) {
        auto* details = new ImportDetails(report, parent);
        details->setWindowTitle(Syncer::tr("Sync details"));
        details->show();
    });
    return action;
}

} // namespace debrief::ui
