#include "ui/connections/ConnectDialog.h"

#include <QDesktopServices>

namespace debrief::ui {
namespace {

constexpr int connectDialogWidthPx = 580;

} // namespace

ConnectDialog::ConnectDialog(Session& session, Service service, const QString& terms, QWidget* parent)
    : QDialog(parent)
    , m_session(session)
{
    setObjectName("connectDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Connect %1").arg(brandOf(service)));
    QPushButton* cancel = makeButton("cancelConnect", tr("Cancel"));
    m_status->hide();
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(padded(
        column({makeLabel(windowTitle(), Type::Title), m_steps, makeRule(),
                makeParagraph(terms, Type::Caption, Ink::Muted), m_status, row({m_offers, spring(), cancel, m_submit})},
               space::l),
        space::xl));
    m_submit->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_submit, &QPushButton::clicked, this, &ConnectDialog::submit);
    connect(&session, &Session::aboutToClose, this, &QDialog::reject);
}

void ConnectDialog::addStep(const QString& instruction, QLayout* controls)
{
    auto* number = new Chip;
    number->set(Display::number(m_steps->count() + 1), Ink::Accent);
    m_steps->addLayout(row({{number, 0, Qt::AlignTop}, {column({makeParagraph(instruction), controls}), 1}}, space::m));
}

void ConnectDialog::attempt(const QString& waitingText, std::function<Result<>(Database&, const Access&)> work)
{
    setStatus(waitingText, true);
    m_attempt = m_session.consult(
        [work = std::move(work), clock = workerClock(m_session)](Database& database, std::stop_token stop) {
            return work(database, accessFor(database, clock, std::move(stop)));
        },
        [this](const Result<>& result) {
            setStatus(result ? QString() : result.error().message, false);
            m_session.reload();
            if (result) {
                Syncer::of(m_session).sync();
                accept();
            }
        });
}

void ConnectDialog::done(int result)
{
    m_attempt = {};
    QDialog::done(result);
}

void ConnectDialog::showEvent(QShowEvent* event)
{
    fitHeight();
    QDialog::showEvent(event);
}

void ConnectDialog::offerWhileWaiting(QPushButton* button)
{
    m_offers->addWidget(button);
}

QPushButton* ConnectDialog::makeLinkButton(const QString& objectName, const QString& text, const QUrl& page)
{
    QPushButton* button = makeButton(objectName, text);
    explain(button, page.toString());
    connect(button, &QPushButton::clicked, button, [page] { QDesktopServices::openUrl(page); });
    return button;
}

QLineEdit* ConnectDialog::makeSecretField(const QString& objectName, const QString& accessibleName)
{
    auto* field = named(new QLineEdit, objectName, accessibleName);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

void ConnectDialog::setStatus(const QString& text, bool isWaiting)
{
    clearLayout(m_offers);
    m_submit->setEnabled(!isWaiting);
    setInk(m_status, isWaiting ? Ink::Accent : Ink::Danger);
    showText(m_status, text);
    fitHeight();
}

void ConnectDialog::fitHeight()
{
    // A window does not follow the height of wrapped text by itself.
    layout()->invalidate();
    setFixedSize(connectDialogWidthPx, layout()->totalHeightForWidth(connectDialogWidthPx));
}

} // namespace debrief::ui
