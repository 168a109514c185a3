#include "ui/shell/HelpDialogs.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/FactTable.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QAction>
#include <QDialog>
#include <QDir>

namespace debrief::ui {
namespace {

class HelpDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HelpDialog)

public:
    HelpDialog(const QString& objectName, const QString& title, QLayout* content, QWidget* parent)
        : QDialog(parent)
    {
        constexpr int widthPx = 520;
        setObjectName(objectName);
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        QPushButton* dismiss = makeButton(objectName + "Close", tr("Close"), ButtonLook::Primary);
        connect(dismiss, &QPushButton::clicked, this, &QDialog::accept);
        setLayout(padded(column({content, row({spring(), dismiss})}, space::l), space::xl));
        resize(widthPx, heightForWidth(widthPx));
    }
};

QString nativeKeys(const QList<QKeySequence>& keys)
{
    return QKeySequence::listToString(keys, QKeySequence::NativeText).replace("; ", "  ");
}

} // namespace

void openKeysDialog(QWidget* parent)
{
    const QString title = HelpDialog::tr("Keyboard shortcuts");
    auto* table = new FactTable("keys");
    table->begin({HelpDialog::tr("Action"), HelpDialog::tr("Keys")});
    table->addRow({HelpDialog::tr("Go to a page"), nativeKeys({Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_2}) + "  …"});
    table->addRow({HelpDialog::tr("Next tab"), nativeKeys({QKeySequence::NextChild})});
    table->addRow({HelpDialog::tr("Search the workouts"), nativeKeys({QKeySequence::Find})});
    for (const QAction* action : parent->actions()) {
        if (!action->shortcut().isEmpty()) {
            table->addRow({action->text().remove(u'…'), nativeKeys({action->shortcut()})});
        }
    }
    table->addRow({HelpDialog::tr("Move a chart's cursor"), HelpDialog::tr("Arrow keys")});
    table->addRow({HelpDialog::tr("Zoom a workout's chart"), nativeKeys({Qt::Key_Plus, Qt::Key_Minus})});
    (new HelpDialog("keysDialog", title, column({makeParagraph(title, Type::Heading), table}, space::m), parent))
        ->open();
}

void openAboutDialog(const Session& session, QWidget* parent)
{
    constexpr int logoPx = 56;
    const QString version =
        HelpDialog::tr("Version %1, with Qt %2").arg(QCoreApplication::applicationVersion(), QString(qVersion()));
    QBoxLayout* name =
        column({spring(), makeLabel("Debrief", Type::Title), makeLabel(version, Type::Body, Ink::Muted), spring()}, 0);
    QBoxLayout* content =
        column({row({new IconView("debrief", Ink::Accent, logoPx), {name, 1}}, space::l),
                makeParagraph(HelpDialog::tr("A coach for runners and triathletes. It gives no medical advice.")),
                makeParagraph(HelpDialog::tr("Free software under the GNU General Public License, version 3 or later, "
                                             "with no warranty."))},
               space::m);
    if (!session.isDemo()) {
        QLabel* place =
            makeParagraph(HelpDialog::tr("Your training log is kept in %1")
                              .arg(QDir::toNativeSeparators(QFileInfo(session.databasePath()).absoluteFilePath())),
                          Type::Body, Ink::Muted);
        place->setTextInteractionFlags(Qt::TextSelectableByMouse);
        content->addWidget(place);
    }
    (new HelpDialog("aboutDialog", HelpDialog::tr("About Debrief"), content, parent))->open();
}

} // namespace debrief::ui
