#include "ui/connections/Syncer.h"

#include "services/sync/IntervalsCalendar.h"

#include <QElapsedTimer>

namespace debrief::ui {
namespace {

/// Once a day would be at midnight, before there is a night to fetch.
constexpr qint64 syncIntervalS = qint64{3} * 3600;
constexpr std::chrono::minutes dueCheckInterval(1);

} // namespace

Clock workerClock(const Session& session)
{
    QElapsedTimer since;
    since.start();
    return [start = session.now(), since] { return start.addMSecs(since.elapsed()); };
}

Syncer& Syncer::of(Session& session)
{
    auto* syncer = session.findChild<Syncer*>();
    return syncer != nullptr ? *syncer : *new Syncer(session);
}

Syncer::Syncer(Session& session)
    : QObject(&session)
    , m_session(session)
{
    if (session.isDemo()) {
        return;
    }
    auto* timer = new QTimer(this);
    timer->start(dueCheckInterval);
    connect(timer, &QTimer::timeout, this, &Syncer::loadState);
    connect(&session, &Session::changed, this, &Syncer::loadState);
    connect(&session, &Session::aboutToClose, this, [this, timer] {
        timer->stop();
        m_session.disconnect(this);
        m_loading = {};
    });
}

const Connection& Syncer::connection(Service service) const
{
    return *std::ranges::find(m_connections, service, &Connection::service);
}

bool Syncer::hasConnection() const
{
    return std::ranges::any_of(m_connections, [](const Connection& each) { return each.place.has_value(); });
}

void Syncer::sync()
{
    start(Cause::Athlete);
}

void Syncer::sendPlanToIntervals()
{
    const auto work = [clock = workerClock(m_session)](Database& database, const Task& task) {
        IntervalsClient client(accessFor(database, clock, task.stop));
        return sendWeekToIntervals(client, database, clock().date());
    };
    const auto done = [this](const Result<SentPlan>& sent) {
        if (!sent) {
            m_session.notifyFailure(sent.error());
            return;
        }
        Notice notice{.text = sent->text()};
        if (!sent->warnings.isEmpty()) {
            ImportReport details;
            for (const QString& warning : sent->warnings) {
                details.warnings.push_back({brandOf(Service::Intervals), warning});
            }
            notice = {Notice::Level::Warning, notice.text, tr("Details"),
                      [this, details] { emit detailsRequested(details); }};
        }
        emit m_session.noticed(notice);
    };
    m_session.runTask(tr("Sending to intervals.icu"), this, work, done, Lane::Sync);
}

void Syncer::disconnectFrom(Service service, SyncedData data)
{
    // The other service's sync goes on afterwards.
    m_lastStart = isSyncing() ? std::nullopt : m_lastStart;
    m_superseded.request_stop();
    ++m_running;
    const auto work = [service, data, clock = workerClock(m_session)](Database& database, const Task& task) {
        return disconnectService(database, accessFor(database, clock, task.stop), service, data);
    };
    const auto done = [this](const Result<QString>& outcome) {
        --m_running;
        m_loading = {}; // It may tell of the time before.
        outcome ? emit m_session.noticed({.text = *outcome}) : m_session.notifyFailure(outcome.error());
    };
    m_session.runTask(tr("Disconnecting %1").arg(brandOf(service)), this, work, done, Lane::Sync);
}

void Syncer::loadState()
{
    m_loading = m_session.read(&loadConnections, [this](Result<std::vector<Connection>> loaded) {
        if (loaded) {
            m_connections = std::move(*loaded);
            emit changed();
            syncIfDue();
        }
    });
}

void Syncer::syncIfDue()
{
    const bool isDue = !m_lastStart || std::abs(m_lastStart->secsTo(m_session.now())) >= syncIntervalS;
    if (isDue && hasConnection() && !isSyncing()) {
        start(Cause::Schedule);
    }
}

void Syncer::start(Cause cause)
{
    std::exchange(m_superseded, {}).request_stop();
    m_lastStart = m_session.now();
    ++m_running;
    emit changed();

    // The session outlives its workers, and drops this call if it goes first.
    const SyncRequest request{
        .onStored = [session = &m_session] { QMetaObject::invokeMethod(session, &Session::reload); }};
    const std::stop_token superseded = m_superseded.get_token();
    const auto work = [request, superseded, clock = workerClock(m_session)](Database& database, const Task& task) {
        std::stop_source either;
        const auto stop = [&either] { either.request_stop(); };
        const std::stop_callback onCancel(task.stop, stop);
        const std::stop_callback onSuperseded(superseded, stop);
        return syncServices(database, accessFor(database, clock, either.get_token()), request, task);
    };
    const auto done = [this, superseded, cause](const Result<std::vector<ServiceReport>>& reports) {
        --m_running;
        if (!superseded.stop_requested()) {
            reports ? tell(*reports, cause) : m_session.notifyFailure(reports.error());
        }
        emit changed();
    };
    m_session.runTask(tr("Syncing"), this, work, done, Lane::Sync);
}

void Syncer::tell(const std::vector<ServiceReport>& reports, Cause cause)
{
    Notice notice;
    QStringList sentences;
    bool isNews = cause == Cause::Athlete;
    for (const ServiceReport& report : reports) {
        // A long line is cut short at its end, so a failure stands first.
        sentences.insert(report.error ? 0 : sentences.size(), report.summary());
        const bool hasNotes = !report.workouts.warnings.empty() || !report.workouts.failed.empty();
        isNews = isNews || report.error || report.workouts.added + report.days > 0 || !report.planNews.isEmpty();
        if (report.error && report.error->code == ErrorCode::SignedOut) {
            notice = {Notice::Level::Failure, {}, tr("Connect again…"), [this, service = report.service] {
                          emit renewalRequested(service);
                      }};
        } else if (hasNotes && !notice.action) {
            notice = {Notice::Level::Warning, {}, tr("Details"), [this, details = report.workouts] {
                          emit detailsRequested(details);
                      }};
        } else if (report.error) {
            notice.level = std::max(notice.level, Notice::Level::Warning);
        }
    }
    notice.text = sentences.join(' ');
    if (isNews) {
        emit m_session.noticed(notice);
    }
}

} // namespace debrief::ui
