#pragma once

#include "domain/Connection.h"
#include "domain/DaySet.h"
#include "domain/Origin.h"
#include "domain/Thresholds.h"
#include "store/Database.h"

namespace debrief {

[[nodiscard]] SyncRecord loadSyncRecord(Database& database, Service service);
void storeSyncRecord(Database& database, Service service, const SyncRecord& record);

/// How far a feed has come.
struct FeedState {
    DaySet settled;
    std::optional<QDate> newestDay; ///< For which it had anything.
};

[[nodiscard]] FeedState loadFeedState(Database& database, Feed feed);
/// Call it in the transaction that stores what was fetched.
void storeFeedState(Database& database, Feed feed, const FeedState& state);

/// What is remembered of an activity that Garmin listed.
struct GarminReceipt {
    std::int64_t id = 0;
    QDate day;
    QString name;
    bool isFileOwed = false;
};

[[nodiscard]] bool hasGarminReceipt(Database& database, std::int64_t id);
void storeGarminReceipt(Database& database, const GarminReceipt& receipt);
/// Newest first.
[[nodiscard]] std::vector<GarminReceipt> owedGarminFiles(Database& database);
[[nodiscard]] std::optional<QDate> firstGarminActivityDay(Database& database);

/// Oldest first.
[[nodiscard]] std::vector<DatedThreshold> loadGarminThresholds(Database& database);
/// Adds nothing where the value is the one already in force.
void storeGarminThreshold(Database& database, const DatedThreshold& threshold);

/// Makes the next sync start over. What was fetched stays.
void forgetSyncs(Database& database, Service service);

/// Deletes all that syncs brought. A workout that has a recording from elsewhere stays, with that one.
void deleteServiceData(Database& database, Service service);

[[nodiscard]] constexpr Origin originOf(Service service)
{
    return forService(service, Origin::Garmin, Origin::OuraApi, Origin::Intervals);
}

} // namespace debrief
