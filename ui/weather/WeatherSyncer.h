#pragma once

#include "services/weather/WeatherSync.h"
#include "ui/session/Session.h"

namespace debrief::ui {

/// Keeps a session's weather up to date in the background, once the athlete has agreed: on start, after new workouts,
/// and every few hours. Never in the demo. Being offline is no news, so only Settings tells of that.
class WeatherSyncer : public QObject {
    Q_OBJECT

public:
    /// The session's own, made when first asked for.
    [[nodiscard]] static WeatherSyncer& of(Session& session);

    [[nodiscard]] bool isFetching() const { return m_isFetching; }
    /// Of the latest attempt; empty if that went well.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    void fetch();

signals:
    void changed();

private:
    explicit WeatherSyncer(Session& session);

    void fetchIfDue();
    void stop();
    void finish(const Result<WeatherReport>& report);

    Session& m_session;
    Request m_request;
    bool m_isFetching = false;
    bool m_wasOff = false; ///< So the athlete has just agreed, and waits for the outcome.
    QString m_failure;
    QDateTime m_lastStart;
    QDateTime m_pausedUntil;
    std::size_t m_outdoorsHash = 0; ///< Of the workouts that the latest attempt was for.
};

} // namespace debrief::ui
