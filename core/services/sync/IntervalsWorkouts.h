#pragma once

#include "remote/intervals/IntervalsClient.h"
#include "services/sync/DownloadImporter.h"
#include "store/IntervalsLog.h"

#include <set>

namespace debrief {

/// Brings intervals.icu's activities with their original files, none of them twice.
class IntervalsWorkouts {
    Q_DECLARE_TR_FUNCTIONS(IntervalsWorkouts)

public:
    IntervalsWorkouts(const SyncContext& context, IntervalsClient& client, ImportReport& report);

    [[nodiscard]] Result<> reachBackTo(QDate first);
    /// Asks again for the files that the service failed to send in earlier syncs.
    [[nodiscard]] Result<> collectOwedFiles();

private:
    /// Gives the newest day that has any.
    [[nodiscard]] Result<std::optional<QDate>> fetchDays(DateRange days);
    [[nodiscard]] Result<> fetchActivity(const IntervalsActivity& activity);
    void countStub(const IntervalsActivity& stub);

    SyncContext m_context;
    IntervalsClient& m_client;
    ImportReport& m_report;
    DownloadImporter m_importer;
    FeedCursor m_cursor;
    const std::map<QString, IntervalsReceipt> m_earlier; ///< From the syncs before this one.
    std::set<QString> m_listed;                          ///< In this one, whose ranges overlap.
    int m_stubCount = 0;
    std::size_t m_stubWarning = 0; ///< Its place in the report.
};

} // namespace debrief
