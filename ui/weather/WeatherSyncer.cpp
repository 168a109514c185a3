#include "ui/weather/WeatherSyncer.h"

#include "domain/WeatherPlace.h"
#include "ui/connections/Syncer.h"

namespace debrief::ui {
namespace {

std::size_t outdoorsHashOf(const Logbook& logbook)
{
    std::size_t hash = 0;
    for (const Entry& entry : logbook.entries) {
        if (const auto place = weatherPlaceOf(entry.workout)) {
            hash = qHashMulti(hash, place->latitudeTenths, place->longitudeTenths, middleUnixS(entry.workout));
        }
    }
    return hash;
}

} // namespace

WeatherSyncer& WeatherSyncer::of(Session& session)
{
    auto* known = session.findChild<WeatherSyncer*>();
    return known != nullptr ? *known : *new WeatherSyncer(session);
}

WeatherSyncer::WeatherSyncer(Session& session)
    : QObject(&session)
    , m_session(session)
{
    if (session.isDemo()) {
        return;
    }
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &WeatherSyncer::fetchIfDue);
    connect(&session, &Session::changed, this, &WeatherSyncer::fetchIfDue);
    connect(&session, &Session::aboutToClose, timer, &QTimer::stop);
    connect(&session, &Session::aboutToClose, this, &WeatherSyncer::stop);
    timer->start(std::chrono::minutes(1));
}

void WeatherSyncer::fetchIfDue()
{
    if (!m_session.logbook().profile.preferences.fetchesWeather) {
        m_wasOff = m_session.isLoaded();
        stop();
        return;
    }
    const QDateTime now = m_session.now();
    if (m_isFetching || m_session.isRunningTask() || (m_pausedUntil.isValid() && now < m_pausedUntil)) {
        return;
    }
    const std::int64_t intervalS = m_failure.isEmpty() ? 3 * utcHourS : utcHourS / 2;
    if (!m_lastStart.isValid() || std::abs(m_lastStart.secsTo(now)) >= intervalS ||
        outdoorsHashOf(m_session.logbook()) != m_outdoorsHash) {
        fetch();
    }
}

void WeatherSyncer::stop()
{
    m_request = {};
    m_isFetching = false;
    m_failure.clear();
    m_lastStart = {};
    emit changed();
}

void WeatherSyncer::fetch()
{
    m_isFetching = true;
    m_lastStart = m_session.now();
    m_outdoorsHash = outdoorsHashOf(m_session.logbook());
    // The session outlives its workers, and drops this call if it goes first.
    const auto showSoFar = [session = &m_session](const Progress& progress) {
        constexpr int requestsForEachReload = 25;
        if (progress.done % requestsForEachReload == 3) {
            QMetaObject::invokeMethod(session, &Session::reload);
        }
    };
    const auto work = [showSoFar, clock = workerClock(m_session)](Database& database, const std::stop_token& token) {
        return syncWeather(database, clock, {token, showSoFar});
    };
    m_request = m_session.consult(work, [this](const Result<WeatherReport>& report) { finish(report); });
    emit changed();
}

void WeatherSyncer::finish(const Result<WeatherReport>& report)
{
    const WeatherReport outcome = report ? *report : WeatherReport{.error = report.error()};
    m_isFetching = false;
    m_failure = outcome.error ? outcome.error->message : QString();
    m_pausedUntil = outcome.askedPause.count() > 0 ? m_session.now().addMSecs(outcome.askedPause.count()) : QDateTime();
    if (std::exchange(m_wasOff, false)) {
        emit m_session.noticed(outcome.error ? Notice{Notice::Level::Warning, m_failure}
                                             : Notice{.text = outcome.coverage.text()});
    }
    if (outcome.requestCount > 0) {
        m_session.reload();
    }
    emit changed();
}

} // namespace debrief::ui
