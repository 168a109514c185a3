#pragma once

#include "services/sync/Connections.h"
#include "services/sync/Sync.h"
#include "ui/session/Session.h"

namespace debrief::ui {

/// Runs on from the session's present time, and may be read on any thread.
[[nodiscard]] Clock workerClock(const Session& session);

/// Knows a session's connections and syncs them: when asked, on start, and every few hours. Never in the demo.
class Syncer : public QObject {
    Q_OBJECT

public:
    /// The session's own, made when first asked for.
    [[nodiscard]] static Syncer& of(Session& session);

    [[nodiscard]] const Connection& connection(Service service) const;
    [[nodiscard]] bool hasConnection() const;
    [[nodiscard]] bool isSyncing() const { return m_running > 0; }

    /// Syncs all that is connected. One that is under way gives way, which costs nothing: a sync resumes.
    void sync();
    /// The next seven days, once any sync that is under way has ended.
    void sendPlanToIntervals();
    void disconnectFrom(Service service, SyncedData data);

signals:
    void changed();
    /// The athlete wants to answer a notice by connecting again.
    void renewalRequested(debrief::Service service);
    void detailsRequested(const debrief::ImportReport& report);

private:
    enum class Cause { Athlete, Schedule };

    explicit Syncer(Session& session);

    void loadState();
    void syncIfDue();
    void start(Cause cause);
    void tell(const std::vector<ServiceReport>& reports, Cause cause);

    Session& m_session;
    std::vector<Connection> m_connections{{Service::Garmin}, {Service::Oura}, {Service::Intervals}};
    Request m_loading;
    std::stop_source m_superseded;
    std::optional<QDateTime> m_lastStart;
    int m_running = 0;
};

} // namespace debrief::ui
