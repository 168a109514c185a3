#include "ui/connections/Dialogs.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QDialog>

namespace debrief::ui {
namespace {

class DisconnectDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DisconnectDialog)

public:
    DisconnectDialog(Session& session, Service service, QWidget* parent)
        : QDialog(parent)
    {
        constexpr int widthPx = 480;
        setObjectName("disconnectDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Disconnect %1").arg(brandOf(service)));
        QLabel* effect =
            makeParagraph(service != Service::Oura ? tr("Debrief forgets your key and stops syncing.")
                                                   : tr("Debrief gives back your consent and stops syncing."));
        QCheckBox* erase = makeCheckBox("deleteSynced", tr("Also delete all that came from %1").arg(brandOf(service)));
        QLabel* extent = makeParagraph(
            service != Service::Oura
                ? tr("That is the synced workouts with your notes on them, and the synced nights. What you "
                     "imported stays. Nothing changes at %1.")
                      .arg(brandOf(service))
                : tr("That is every synced night. Nights from an export file stay. Nothing changes at Oura."),
            Type::Caption, Ink::Muted);
        QPushButton* cancel = makeButton("cancelDisconnect", tr("Cancel"));
        QPushButton* confirm = makeButton("confirmDisconnect", tr("Disconnect"), ButtonLook::Danger);
        setLayout(padded(column({makeLabel(windowTitle(), Type::Title), effect, column({erase, extent}, space::xs),
                                 row({spring(), cancel, confirm})},
                                space::l),
                         space::xl));
        cancel->setDefault(true);
        cancel->setFocus();
        setFixedSize(widthPx, layout()->totalHeightForWidth(widthPx));

        connect(erase, &QCheckBox::toggled, confirm, [confirm](bool deletes) {
            confirm->setText(deletes ? tr("Disconnect and delete") : tr("Disconnect"));
        });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(confirm, &QPushButton::clicked, this, [this, &session, service, erase] {
            Syncer::of(session).disconnectFrom(service, erase->isChecked() ? SyncedData::Delete : SyncedData::Keep);
            accept();
        });
    }
};

} // namespace

void openDisconnectDialog(Session& session, Service service, QWidget* parent)
{
    (new DisconnectDialog(session, service, parent))->open();
}

} // namespace debrief::ui
