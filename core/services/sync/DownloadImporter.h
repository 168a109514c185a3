#pragma once

#include "services/import/PreparedFile.h"
#include "services/sync/Fetcher.h"

namespace debrief {

/// An activity that a service listed, and its answer when asked for the file.
struct DownloadedActivity {
    QDate day;
    QString name;
    QByteArray totals;       ///< A file that stands in where there is no original. May be empty.
    Result<QByteArray> file; ///< Packed or not. Empty where there is none.
};

/// Stores a service's activities one by one, so that a sync can end at any time.
class DownloadImporter {
    Q_DECLARE_TR_FUNCTIONS(DownloadImporter)

public:
    /// Runs in the transaction that stores those files, to remember the activity.
    using Receipt = std::function<void(const std::vector<PreparedFile>& files, bool isFileOwed)>;

    DownloadImporter(const SyncContext& context, Origin origin, ImportReport& report);

    /// Fails where the sync should end. One file that the service cannot send is only owed, since it must not bar the
    /// way to all older ones.
    [[nodiscard]] Result<> store(const DownloadedActivity& activity, const Receipt& receipt);
    /// For a file that failed before, and so says nothing about the service.
    void forgetFailures() { m_failuresInARow = 0; }

private:
    [[nodiscard]] std::vector<PreparedFile> prepare(const DownloadedActivity& activity);
    void warn(const DownloadedActivity& activity, const QString& message);

    SyncContext m_context;
    Origin m_origin;
    ImportReport& m_report;
    int m_failuresInARow = 0;
    int m_stored = 0;
};

} // namespace debrief
