#pragma once

#include "analysis/logbook/Logbook.h"
#include "coach/wording/Display.h"
#include "domain/Progress.h"
#include "services/athlete/Edits.h"
#include "ui/session/UndoHistory.h"
#include "ui/session/Workers.h"

#include <QTemporaryDir>
#include <QTimer>

namespace debrief::ui {

using Snapshot = std::shared_ptr<const Logbook>;

/// One open database, as the pages see it: an immutable snapshot, and ways to read and change it without waiting.
/// Every `work` runs on a worker with a connection of its own, so it must capture by value and touch no widget.
/// Every `done` runs on the GUI thread.
class Session : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Result<>(Database&)>;
    using EditDone = std::function<void(const Result<>&)>;

    /// Without a path, the database is a throwaway one for the demo.
    Session(const std::optional<QString>& databasePath, Clock clock);
    ~Session() override;

    [[nodiscard]] bool isDemo() const { return m_demoFolder.has_value(); }
    [[nodiscard]] const QString& databasePath() const { return m_databasePath; }
    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }
    /// Never null. Hold on to it for as long as you point into it.
    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }
    [[nodiscard]] const Logbook& logbook() const { return *m_snapshot; }
    [[nodiscard]] Display display() const { return Display(logbook().profile.preferences.units); }
    [[nodiscard]] QDateTime now() const { return m_clock(); }
    [[nodiscard]] QDate today() const { return m_today; }
    /// The day up to which to look back: today or, after a long break, that of the last workout.
    [[nodiscard]] QDate lastActiveDay() const;
    [[nodiscard]] bool isRunningTask() const { return m_taskCount > 0; }
    [[nodiscard]] bool isIdle() const { return m_workers.isIdle(); }

    /// Works something out from the snapshot: `T work(const Logbook&)`.
    template <typename Work, typename Done>
    [[nodiscard]] Request compute(Work work, Done done)
    {
        return ask(
            Lane::Read, [work = std::move(work), held = m_snapshot] { return work(*held); }, std::move(done));
    }

    /// Reads what the snapshot lacks: `Result<T> work(Database&)`.
    template <typename Work, typename Done>
    [[nodiscard]] Request read(Work work, Done done)
    {
        return ask(Lane::Read, withDatabase(std::move(work)), std::move(done));
    }

    /// Waits on a language model, a sign-in or a disk: `Result<T> work(Database&, std::stop_token)`. Dropping the
    /// request stops the work, and its holder must do so on `aboutToClose`.
    template <typename Work, typename Done>
    [[nodiscard]] Request consult(Work work, Done done)
    {
        Request request;
        auto job = [work = std::move(work), stop = request.token()](Database& database) {
            return work(database, stop);
        };
        m_workers.run(Lane::Wait, request.token(), this, withDatabase(std::move(job)), std::move(done));
        return request;
    }

    /// Long work, with progress and Cancel in the status bar: `Result<T> work(Database&, const Task&)`.
    /// Tasks of one lane run one after another, and the snapshot is reloaded after each.
    template <typename Work, typename Done>
    void runTask(const QString& label, QObject* owner, Work work, Done done, Lane lane = Lane::Long)
    {
        auto job = [work = std::move(work), task = beginTask(label)](Database& database) {
            return work(database, task);
        };
        m_workers.run(lane, {}, this, withDatabase(std::move(job)),
                      [this, guard = QPointer(owner), done = std::move(done)](const auto& result) {
                          endTask();
                          if (guard && !m_isClosed) {
                              done(result);
                          }
                      });
    }
    void cancelTasks();

    /// Work that opens the database itself, once the imports and exports before it have ended: `T work()`.
    template <typename Work, typename Done>
    [[nodiscard]] Request afterTasks(Work work, Done done)
    {
        return ask(Lane::Long, std::move(work), std::move(done));
    }

    /// Edits apply in order, even if the window closes first, and the snapshot is reloaded after them.
    /// Without `done`, a failure becomes a notice.
    void edit(Edit work, QObject* owner = nullptr, EditDone done = {});
    /// Each change runs on a worker too, on what is stored then.
    void changeWorkouts(const std::map<WorkoutId, WorkoutChange>& changes, QObject* owner = nullptr,
                        EditDone done = {});
    /// With the changes that the snapshot does not show yet.
    [[nodiscard]] WorkoutEdits editsOf(WorkoutId id) const;

    [[nodiscard]] UndoHistory& history() { return m_history; }

    void reload();
    void notifyFailure(const Error& error);
    /// Lets views save what is half typed, and cancels tasks. `closed` follows once the workers are done.
    void close();

signals:
    /// There is a new snapshot, or a new day.
    void changed();
    void loadFailed(const debrief::Error& error);
    /// Figures of an earlier version are being worked out again. `changed` or `loadFailed` follows.
    void rebuildProgressed(const debrief::Progress& progress);
    void taskStarted();
    void progressed(const debrief::Progress& progress);
    void tasksEnded();
    void aboutToClose();
    void closed();

    // Any view may emit these; the shell answers them.
    void noticed(const debrief::ui::Notice& notice);
    void pageRequested(const QString& name);
    void workoutRequested(debrief::WorkoutId id);
    void explanationRequested(debrief::WorkoutId id); ///< For the Why page, once it has been requested.
    void splitsRequested();                           ///< For the Plan page, once it has been requested.
    void importRequested(const QStringList& paths);
    void demoRequested(bool isWanted);

private:
    template <typename Work, typename Done>
    [[nodiscard]] Request ask(Lane lane, Work work, Done done)
    {
        Request request;
        m_workers.run(lane, request.token(), this, std::move(work), std::move(done));
        return request;
    }

    template <typename Work>
    [[nodiscard]] auto withDatabase(Work work) const
    {
        return [work = std::move(work), path = m_databasePath]() -> std::invoke_result_t<Work, Database&> {
            const auto database = Database::open(path);
            if (!database) {
                return fail(database.error());
            }
            return work(**database);
        };
    }

    [[nodiscard]] Task beginTask(const QString& label);
    void endTask();
    void followClock();

    std::optional<QTemporaryDir> m_demoFolder;
    QString m_databasePath;
    Clock m_clock;
    QDate m_today;
    QTimer m_clockTimer;
    Snapshot m_snapshot = std::make_shared<const Logbook>();
    bool m_isLoaded = false;
    bool m_isClosed = false;
    std::map<WorkoutId, WorkoutEdits> m_pendingEdits;
    UndoHistory m_history;
    std::stop_source m_taskStop;
    int m_taskCount = 0;
    Request m_reload;
    Workers m_workers; ///< Last, so that its threads end before anything that they use.
};

} // namespace debrief::ui
