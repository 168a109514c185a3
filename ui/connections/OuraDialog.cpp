#include "ui/connections/ConnectDialog.h"
#include "ui/connections/Dialogs.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>

namespace debrief::ui {
namespace {

class OuraDialog : public ConnectDialog {
    Q_DECLARE_TR_FUNCTIONS(OuraDialog)

public:
    OuraDialog(Session& session, QWidget* parent)
        : ConnectDialog(session, Service::Oura,
                        tr("Oura's API agreement, as reported, limits how its data may be kept and forbids giving it "
                           "to an AI model. Debrief keeps it on this computer, and from models unless you say "
                           "otherwise. Rather not register? Drop Oura's export file on the window instead."),
                        parent)
    {
        QPushButton* copy = makeButton("copyRedirect", tr("Copy"));
        copy->setAccessibleName(tr("Copy the redirect URI"));
        connect(copy, &QPushButton::clicked, this,
                [this] { QGuiApplication::clipboard()->setText(m_redirect->text()); });
        const auto labelled = [](QLineEdit* field) { return captioned(field->accessibleName(), field); };
        addStep(
            tr("Oura asks each user to register an application, once. Give it any name, such as Debrief, and "
               "addresses of your choice where it asks for a website and policies."),
            row({makeLinkButton("openPortal", tr("Open Oura's developer page"), QUrl(ouraApplicationPage)), spring()}));
        addStep(tr("Tick this scope there, and enter exactly this redirect URI."),
                row({{labelled(m_scope), 1}, {labelled(m_redirect), 3}, {copy, 0, Qt::AlignBottom}}));
        addStep(tr("Paste what Oura gives you. Connect then asks for your consent in the browser."),
                row({{labelled(m_id), 1}, {labelled(m_secret), 1}}));
        m_id->setFocus();

        fillIn(OuraApplication{});
        m_loading = session.consult(
            [](Database& database, std::stop_token stop) -> Result<OuraApplication> {
                return OuraAccount(accessFor(database, systemClock(), std::move(stop))).application();
            },
            [this](const Result<OuraApplication>& known) { known.map([this](const auto& found) { fillIn(found); }); });
    }

private:
    /// Leaves alone what the athlete has typed.
    void fillIn(const OuraApplication& application)
    {
        for (const auto& [field, text] :
             {std::pair(m_id, application.clientId), std::pair(m_secret, application.clientSecret),
              std::pair(m_redirect, application.redirectUri), std::pair(m_scope, application.scope)}) {
            if (!field->isModified()) {
                field->setText(text);
            }
        }
    }

    void submit() override
    {
        const auto show = [dialog = QPointer(this)](const QUrl& address) {
            QMetaObject::invokeMethod(QCoreApplication::instance(), [dialog, address] {
                if (dialog && dialog->isVisible()) {
                    dialog->openBrowser(address);
                }
            });
        };
        const OuraApplication application{m_id->text(), m_secret->text(), m_redirect->text(), m_scope->text()};
        attempt(tr("Waiting for you to allow access in your browser…"),
                [application, show](Database& database, const Access& access) {
                    return connectOura(database, access, application, show);
                });
    }

    void openBrowser(const QUrl& address)
    {
        QPushButton* copy = makeButton("copySignIn", tr("No browser? Copy the link"), ButtonLook::Link);
        connect(copy, &QPushButton::clicked, this,
                [address] { QGuiApplication::clipboard()->setText(address.toString(QUrl::FullyEncoded)); });
        offerWhileWaiting(copy);
        QDesktopServices::openUrl(address);
    }

    QLineEdit* m_scope = named(new QLineEdit, "ouraScope", tr("Scope"));
    QLineEdit* m_redirect = named(new QLineEdit, "ouraRedirect", tr("Redirect URI"));
    QLineEdit* m_id = named(new QLineEdit, "ouraClientId", tr("Client ID"));
    QLineEdit* m_secret = makeSecretField("ouraClientSecret", tr("Client secret"));
    Request m_loading;
};

} // namespace

void openOuraDialog(Session& session, QWidget* parent)
{
    (new OuraDialog(session, parent))->open();
}

} // namespace debrief::ui
