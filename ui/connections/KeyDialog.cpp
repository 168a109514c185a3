#include "remote/garmin/GarminClient.h"
#include "remote/intervals/IntervalsClient.h"
#include "ui/connections/ConnectDialog.h"
#include "ui/connections/Dialogs.h"

namespace debrief::ui {
namespace {

/// How a service hands out its keys.
struct KeyGuide {
    Service service = Service::Garmin;
    Result<> (*connect)(Database&, const Access&, const QString& key) = nullptr;
    const char* page = nullptr;
    QString pageButton;
    QString keyName;
    QString howToGetOne;
    QString terms;
};

/// Connects a service that takes one pasted key.
class KeyDialog : public ConnectDialog {
    Q_DECLARE_TR_FUNCTIONS(KeyDialog)

public:
    KeyDialog(Session& session, const KeyGuide& guide, QWidget* parent)
        : ConnectDialog(session, guide.service, guide.terms, parent)
        , m_guide(guide)
        , m_key(makeSecretField(keyOf(guide.service) + QStringLiteral("Key"), guide.keyName))
    {
        addStep(guide.howToGetOne, row({makeLinkButton("openKeyPage", guide.pageButton, QUrl(guide.page)), spring()}));
        addStep(tr("Paste the key here. Your newest workouts come first, and the history follows."), row({m_key}));
        m_key->setPlaceholderText(m_key->accessibleName());
        m_key->setFocus();
    }

private:
    void submit() override
    {
        attempt(tr("Asking %1…").arg(brandOf(m_guide.service)),
                [keep = m_guide.connect, key = m_key->text()](Database& database, const Access& access) {
                    return keep(database, access, key);
                });
    }

    KeyGuide m_guide;
    QLineEdit* m_key;
};

} // namespace

void openGarminDialog(Session& session, QWidget* parent)
{
    const KeyGuide guide{
        .service = Service::Garmin,
        .connect = connectGarmin,
        .page = garminKeyPage,
        .pageButton = KeyDialog::tr("Open Garmin Connect"),
        .keyName = KeyDialog::tr("Personal API key"),
        .howToGetOne = KeyDialog::tr("Make a Personal API key in Garmin Connect. It is free and is shown only once. "
                                     "Choose one year, so that you seldom have to renew it."),
        .terms = KeyDialog::tr("Garmin's terms, as reported: a key is for tools that you develop or operate for your "
                               "own use, and may not be shared. Read them on the page that makes it. Debrief keeps the "
                               "key on this computer, sends it to Garmin alone, and never sees your password.")};
    (new KeyDialog(session, guide, parent))->open();
}

void openIntervalsDialog(Session& session, QWidget* parent)
{
    const KeyGuide guide{
        .service = Service::Intervals,
        .connect = connectIntervals,
        .page = intervalsKeyPage,
        .pageButton = KeyDialog::tr("Open intervals.icu"),
        .keyName = KeyDialog::tr("API key"),
        .howToGetOne = KeyDialog::tr(
            "In the settings of a free intervals.icu account, link your watch's own service, such as Coros, Suunto, "
            "Polar or Garmin. Then copy the API key from Developer Settings, at the foot of that page."),
        .terms = KeyDialog::tr("Workouts that reach intervals.icu through Strava cannot be passed on. A personal key "
                               "is meant for your own data. Debrief keeps it on this computer, sends it to "
                               "intervals.icu alone, and changes nothing there unless you send your plan.")};
    (new KeyDialog(session, guide, parent))->open();
}

} // namespace debrief::ui
