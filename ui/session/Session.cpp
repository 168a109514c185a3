#include "ui/session/Session.h"

#include "services/athlete/OpenLogbook.h"

namespace debrief::ui {

Session::Session(const std::optional<QString>& databasePath, Clock clock)
    : m_clock(std::move(clock))
    , m_today(m_clock().date())
{
    m_databasePath = databasePath ? *databasePath : m_demoFolder.emplace().filePath("demo.sqlite");
    m_clockTimer.setSingleShot(true);
    connect(&m_clockTimer, &QTimer::timeout, this, &Session::followClock);
    connect(&m_workers, &Workers::becameIdle, this, [this] {
        if (m_isClosed) {
            emit closed();
        }
    });
    connect(&m_workers, &Workers::failed, this, &Session::notifyFailure);
    connect(&m_history, &UndoHistory::noticed, this, &Session::noticed);
    followClock();
    reload();
}

Session::~Session()
{
    m_reload = {};
    cancelTasks();
}

QDate Session::lastActiveDay() const
{
    return logbook().lastActiveDay(m_today);
}

void Session::cancelTasks()
{
    std::exchange(m_taskStop, {}).request_stop();
}

void Session::edit(Edit work, QObject* owner, EditDone done)
{
    m_workers.run(Lane::Edit, {}, this, withDatabase(std::move(work)),
                  [this, guard = QPointer(owner), done = std::move(done)](const Result<>& result) {
                      if (guard && done) {
                          done(result);
                      } else if (!result) {
                          notifyFailure(result.error());
                      }
                  });
    reload();
}

WorkoutEdits Session::editsOf(WorkoutId id) const
{
    if (const auto pending = m_pendingEdits.find(id); pending != m_pendingEdits.end()) {
        return pending->second;
    }
    const Entry* entry = logbook().find(id);
    return entry != nullptr ? entry->workout.edits : WorkoutEdits{};
}

void Session::changeWorkouts(const std::map<WorkoutId, WorkoutChange>& changes, QObject* owner, EditDone done)
{
    for (const auto& [id, change] : changes) {
        WorkoutEdits edits = editsOf(id);
        change(edits);
        m_pendingEdits[id] = edits;
    }
    edit([changes](Database& database) { return correctWorkouts(database, changes); }, owner, std::move(done));
}

void Session::reload()
{
    if (m_isClosed) {
        return;
    }
    // Behind the edits in their lane, and replacing any earlier reload: a snapshot never lacks an edit made before it.
    m_reload = {};
    // Dropping the request also ends a rebuild, so that closing does not wait for it. The next reload resumes it.
    const Task rebuild{m_reload.token(), [this](const Progress& progress) {
                           QMetaObject::invokeMethod(
                               this, [this, progress] { emit rebuildProgressed(progress); }, Qt::QueuedConnection);
                       }};
    const auto load = [rebuild](Database& database) { return openLogbook(database, OriginSet::all(), rebuild); };
    m_workers.run(Lane::Edit, rebuild.stop, this, withDatabase(load), [this](Result<Logbook> loaded) {
        if (!loaded) {
            emit loadFailed(loaded.error());
            return;
        }
        m_snapshot = std::make_shared<const Logbook>(std::move(*loaded));
        m_isLoaded = true;
        m_pendingEdits.clear();
        emit changed();
    });
}

void Session::notifyFailure(const Error& error)
{
    emit noticed({error.code == ErrorCode::Cancelled ? Notice::Level::Warning : Notice::Level::Failure, error.message});
}

void Session::close()
{
    if (m_isClosed) {
        return;
    }
    emit aboutToClose();
    m_isClosed = true;
    m_reload = {};
    m_clockTimer.stop();
    cancelTasks();
    if (isIdle()) {
        emit closed();
    }
}

Task Session::beginTask(const QString& label)
{
    if (m_taskCount++ == 0) {
        emit taskStarted();
        emit progressed({label});
    }
    return {m_taskStop.get_token(), [this](const Progress& progress) {
                QMetaObject::invokeMethod(
                    this, [this, progress] { emit progressed(progress); }, Qt::QueuedConnection);
            }};
}

void Session::endTask()
{
    reload();
    if (--m_taskCount == 0) {
        emit tasksEnded();
    }
}

void Session::followClock()
{
    // A timer stands still while the computer sleeps, so one long wait for midnight would be late.
    constexpr qint64 longestWaitMs = 20'000;
    constexpr qint64 shortestWaitMs = 50;
    const QDateTime time = now();
    const qint64 untilMidnightMs = time.time().msecsTo(QTime(23, 59, 59, 999));
    m_clockTimer.start(static_cast<int>(std::clamp(untilMidnightMs, shortestWaitMs, longestWaitMs)));
    if (std::exchange(m_today, time.date()) != time.date() && m_isLoaded) {
        emit changed();
    }
}

} // namespace debrief::ui
