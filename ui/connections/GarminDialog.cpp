#include "remote/garmin/GarminClient.h"
#include "ui/connections/ConnectDialog.h"
#include "ui/connections/Dialogs.h"

namespace debrief::ui {
namespace {

class GarminDialog : public ConnectDialog {
    Q_DECLARE_TR_FUNCTIONS(GarminDialog)

public:
    GarminDialog(Session& session, QWidget* parent)
        : ConnectDialog(session, Service::Garmin,
                        tr("Garmin's terms, as reported: a key is for tools that you develop or operate for your own "
                           "use, and may not be shared. Read them on the page that makes it. Debrief keeps the key on "
                           "this computer, sends it to Garmin alone, and never sees your password."),
                        parent)
    {
        addStep(tr("Make a Personal API key in Garmin Connect. It is free and is shown only once. Choose one year, so "
                   "that you seldom have to renew it."),
                row({makeLinkButton("openKeyPage", tr("Open Garmin Connect"), QUrl(garminKeyPage)), spring()}));
        addStep(tr("Paste the key here. Your newest workouts come first, and the history follows."), row({m_key}));
        m_key->setPlaceholderText(m_key->accessibleName());
        m_key->setFocus();
    }

private:
    void submit() override
    {
        attempt(tr("Asking Garmin…"), [key = m_key->text()](Database& database, const Access& access) {
            return connectGarmin(database, access, key);
        });
    }

    QLineEdit* m_key = makeSecretField("garminKey", tr("Personal API key"));
};

} // namespace

void openGarminDialog(Session& session, QWidget* parent)
{
    (new GarminDialog(session, parent))->open();
}

} // namespace debrief::ui
