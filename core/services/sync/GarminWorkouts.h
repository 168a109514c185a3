#pragma once

#include "remote/garmin/GarminClient.h"
#include "services/sync/DownloadImporter.h"
#include "store/SyncLog.h"

namespace debrief {

/// Brings Garmin's activities with their original files. Each is stored as it arrives, and never downloaded again.
class GarminWorkouts {
    Q_DECLARE_TR_FUNCTIONS(GarminWorkouts)

public:
    GarminWorkouts(const SyncContext& context, GarminClient& client, ImportReport& report);

    [[nodiscard]] Result<> reachBackTo(QDate first);
    /// Asks again for the files that Garmin failed to send in earlier syncs.
    [[nodiscard]] Result<> collectOwedFiles();

private:
    [[nodiscard]] Result<> fetchDays(DateRange days);
    [[nodiscard]] Result<> fetchActivity(const GarminActivity& activity);

    SyncContext m_context;
    GarminClient& m_client;
    DownloadImporter m_importer;
    FeedCursor m_cursor;
    std::vector<GarminReceipt> m_owed;
};

} // namespace debrief
