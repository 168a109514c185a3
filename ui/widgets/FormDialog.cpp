#include "ui/widgets/FormDialog.h"

#include <QPointer>

namespace debrief::ui {

FormDialog::FormDialog(const QString& objectName, const QString& title, QWidget* parent)
    : QDialog(parent)
    , m_error(named(makeParagraph({}, Type::Body, Ink::Danger), objectName + "Error"))
{
    setObjectName(objectName);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_error->hide();
}

void FormDialog::layOut(QLayout* fields, QPushButton* aside, QPushButton* confirm)
{
    constexpr int widthPx = 480;
    QPushButton* cancel = makeButton(objectName() + "Cancel", tr("Cancel"), ButtonLook::Link);
    setLayout(padded(
        column({makeParagraph(windowTitle(), Type::Heading), fields, m_error, row({aside, spring(), cancel, confirm})},
               space::m),
        space::xl));
    confirm->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    resize(widthPx, heightForWidth(widthPx));
}

void FormDialog::showError(const QString& reason)
{
    showText(m_error, reason);
    resize(width(), std::max(height(), heightForWidth(width())));
}

std::function<void(const Result<>&)> FormDialog::closeOrExplain()
{
    return [self = QPointer(this)](const Result<>& result) {
        if (self && result) {
            self->accept();
        } else if (self) {
            self->showError(result.error().message);
        }
    };
}

} // namespace debrief::ui
