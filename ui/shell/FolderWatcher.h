#pragma once

#include "ui/shell/Importer.h"

#include <QDeadlineTimer>
#include <QFileSystemWatcher>

namespace debrief::ui {

/// Looks for new files in the watched folder and on plugged-in watches, and hands them to the importer.
/// Nothing announces a new mount or a change deep in a folder, so it also looks every few seconds.
class FolderWatcher : public QObject {
public:
    FolderWatcher(Session& session, Importer& importer);

private:
    void followSettings();
    void look();
    /// Starts on those that are new or else, if it is time, on those that failed. Returns whether there are any.
    bool startImport(const std::vector<FileStamp>& files);

    Session& m_session;
    Importer& m_importer;
    std::optional<QString> m_folder; ///< Without a value until the settings are loaded.
    QFileSystemWatcher m_changes;
    QTimer m_nextLook;
    Request m_search;
    std::set<FileStamp> m_tried; ///< One that is found again failed for a cause that may pass.
    QDeadlineTimer m_nextRetry;
    int m_retryDelayMs = 0;
    bool m_isBusy = false;
    bool m_isPaused = false; ///< After Cancel, until another folder is chosen or the window is opened again.
};

} // namespace debrief::ui
