#include "ui/shell/FolderWatcher.h"

#include <QElapsedTimer>

namespace debrief::ui {
namespace {

constexpr int regularLookMs = 5000;
constexpr int promptLookMs = 400;
constexpr int lookAfterFailureMs = 60'000;
constexpr int firstRetryMs = 2000;
constexpr int longestRetryMs = 600'000;

/// A folder of very many files, or one on a slow disk, takes no more than this share of the time.
constexpr int restPerSearch = 50;

} // namespace

FolderWatcher::FolderWatcher(Session& session, Importer& importer)
    : QObject(&importer)
    , m_session(session)
    , m_importer(importer)
{
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &FolderWatcher::look);
    connect(&m_changes, &QFileSystemWatcher::directoryChanged, this, [this] { m_nextLook.start(promptLookMs); });
    connect(&session, &Session::changed, this, &FolderWatcher::followSettings);
    connect(&session, &Session::aboutToClose, this, [this] {
        m_isPaused = true;
        m_search = {};
    });
}

void FolderWatcher::followSettings()
{
    const QString folder = m_session.logbook().profile.preferences.watchedFolder;
    if (std::exchange(m_folder, folder) == folder) {
        return;
    }
    if (!m_changes.directories().isEmpty()) {
        m_changes.removePaths(m_changes.directories());
    }
    m_isPaused = false;
    look();
}

void FolderWatcher::look()
{
    if (m_isPaused || std::exchange(m_isBusy, true)) {
        return;
    }
    QElapsedTimer searching;
    searching.start();
    // On the lane for waiting, as a device that has gone to sleep can keep a search for long.
    m_search = m_session.consult(
        [](Database& database, std::stop_token stop) { return findNewFiles(database, std::move(stop)); },
        [this, searching](const Result<NewFiles>& newFiles) {
            // Only now, with the folder's disk awake, can it be watched without a wait.
            if (!m_folder->isEmpty() && m_changes.directories().isEmpty()) {
                m_changes.addPath(*m_folder);
            }
            if (newFiles && startImport(newFiles->files)) {
                return;
            }
            m_isBusy = false;
            const bool isPrompt = newFiles && newFiles->isStillWriting;
            const auto restMs = static_cast<int>(std::min<qint64>(searching.elapsed(), regularLookMs) * restPerSearch);
            if (!m_nextLook.isActive()) {
                m_nextLook.start(isPrompt ? promptLookMs : std::max(regularLookMs, restMs));
            }
        });
}

bool FolderWatcher::startImport(const std::vector<FileStamp>& files)
{
    std::vector<FileStamp> due = files;
    std::erase_if(due, [this](const FileStamp& file) { return m_tried.contains(file); });
    const bool isRetry = due.empty();
    if (isRetry && (files.empty() || !m_nextRetry.hasExpired())) {
        return false;
    }
    m_retryDelayMs = isRetry ? std::min(2 * m_retryDelayMs, longestRetryMs) : firstRetryMs;
    m_importer.startUnattended(isRetry ? files : due, isRetry, [this, files](const Result<ImportReport>& report) {
        m_isBusy = false;
        m_isPaused = report && report->wasCancelled;
        m_tried = report && !m_isPaused ? std::set(files.begin(), files.end()) : std::set<FileStamp>();
        m_nextRetry.setRemainingTime(m_retryDelayMs);
        m_nextLook.start(report ? promptLookMs : lookAfterFailureMs);
    });
    return true;
}

} // namespace debrief::ui
