#include "ui/connections/ConnectionRow.h"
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
                    new ConnectionRow(session, Service::Intervals, ConnectionRow::Detail::Full), makeRule(),
                    new ConnectionRow(session, Service::Oura, ConnectionRow::Detail::Full)},
                   space::m));
    }

private:
    void refresh() override {} // The rows follow the syncer.
};

} // namespace

SettingsSection* makeConnectionsSection(Session& session)
{
    return new ConnectionsSection(session);
}

} // namespace debrief::ui
