#include "ui/connections/ConnectionRow.h"

#include "ui/connections/Dialogs.h"
#include "ui/widgets/Layouts.h"

namespace debrief::ui {
namespace {

Ink inkOfState(const Connection& connection)
{
    if (!connection.place) {
        return Ink::Muted;
    }
    if (connection.record.isSignedOut) {
        return Ink::Danger;
    }
    return connection.record.failure.isEmpty() ? Ink::Good : Ink::Caution;
}

} // namespace

ConnectionRow::ConnectionRow(Session& session, Service service, Detail detail)
    : m_session(session)
    , m_syncer(Syncer::of(session))
    , m_service(service)
    , m_detail(detail)
{
    const QString brand = brandOf(service);
    const QString name = keyOf(service) + QString(detail == Detail::Full ? "Connection" : "Strip");
    named(this, name, brand);
    m_connect = makeButton(name + "Connect", tr("Connect %1…").arg(brand));
    m_sync = makeButton(name + "Sync", tr("Sync now"));
    m_disconnect = makeButton(name + "Disconnect", tr("Disconnect…"));
    m_disconnect->setAccessibleName(tr("Disconnect %1").arg(brand));
    QLabel* title = makeLabel(detail == Detail::Full ? brand : tr("Connection"), Type::Strong);
    QLayout* line = row({title, {m_state, 0, Qt::AlignVCenter}, {m_lastSync, 1}, m_connect, m_sync, m_disconnect});
    setLayout(column({line, m_failure, m_note}, space::xs));

    connect(m_connect, &QPushButton::clicked, this, [this] { openConnectDialog(m_session, m_service, this); });
    connect(m_disconnect, &QPushButton::clicked, this, [this] { openDisconnectDialog(m_session, m_service, this); });
    connect(m_sync, &QPushButton::clicked, &m_syncer, &Syncer::sync);
    connect(&m_syncer, &Syncer::changed, this, &ConnectionRow::refresh);
    refresh();
}

void ConnectionRow::refresh()
{
    const Connection& connection = m_syncer.connection(m_service);
    const bool works = connection.works();
    const bool isFull = m_detail == Detail::Full;
    m_state->set(connection.stateText(), inkOfState(connection));
    if (m_session.isDemo()) {
        m_lastSync->setText(tr("Leave the demo to connect."));
    } else {
        m_lastSync->setText(works && m_syncer.isSyncing() ? tr("Syncing…")
                                                          : connection.lastSyncText(m_session.today()));
    }
    const QString offer =
        forService(m_service, tr("Brings workouts with their files, sleep, HRV, stress, Body Battery and zones."),
                   tr("Brings sleep, HRV and resting heart rate."),
                   tr("Brings workouts and nights from a Coros, Suunto, Polar, Garmin or other watch, and can pass "
                      "your plan on."));
    const QString note = connection.place ? connection.placeText : offer;
    showText(m_note, isFull ? note : QString());
    showText(m_failure, connection.record.failure);
    m_connect->setVisible(!works);
    m_connect->setEnabled(!m_session.isDemo());
    m_sync->setVisible(works);
    m_sync->setEnabled(!m_syncer.isSyncing());
    m_disconnect->setVisible(isFull && connection.place);
}

} // namespace debrief::ui
