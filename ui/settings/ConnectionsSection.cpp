#include "ui/connections/ConnectionRow.h"
#include "ui/connections/SendPlanButton.h"
#include "ui/settings/SettingsSection.h"

namespace debrief::ui {
namespace {

class ConnectionsSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(ConnectionsSection)

public:
    explicit ConnectionsSection(Session& session)
        : SettingsSection(session, "connections", tr("Connections"),
                          tr("Debrief syncs when it starts, and every three hours while it is open."))
    {
        add(column({new ConnectionRow(session, Service::Garmin, ConnectionRow::Detail::Full), makeRule(),
                    new ConnectionRow(session, Service::Intervals, ConnectionRow::Detail::Full), m_sending, makeRule(),
                    new ConnectionRow(session, Service::Oura, ConnectionRow::Detail::Full)},
                   space::m));
        wireSendPlanButton(session, m_send, m_sending);
        connect(m_sendsAlways, &QCheckBox::clicked, this, [this](bool isOn) {
            savePreference([isOn](Preferences& preferences) { preferences.sendsPlanToIntervals = isOn; });
        });
    }

private:
    /// The rows follow the syncer.
    void refresh() override { m_sendsAlways->setChecked(session().logbook().profile.preferences.sendsPlanToIntervals); }

    QPushButton* m_send = makeButton("sendPlanToIntervals", tr("Send my plan"));
    QCheckBox* m_sendsAlways =
        makeCheckBox("send_plan_to_intervals", findSetting("send_plan_to_intervals")->label.text());
    QWidget* m_sending = widgetOf(row({m_send, m_sendsAlways, spring()}, space::l));
};

} // namespace

SettingsSection* makeConnectionsSection(Session& session)
{
    return new ConnectionsSection(session);
}

} // namespace debrief::ui
