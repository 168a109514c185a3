#include "store/SyncLog.h"

#include "store/Query.h"

namespace debrief {

SyncRecord loadSyncRecord(Database& database, Service service)
{
    SyncRecord record;
    Query query(database,
                QStringLiteral("SELECT last_success_unix_s, failure, is_signed_out FROM sync WHERE service = ?"));
    if (query.run(service).nextRow()) {
        if (const auto unixS = query.take<std::optional<std::int64_t>>()) {
            record.lastSuccess = localTime(*unixS, std::nullopt);
        }
        query.read(record.failure, record.isSignedOut);
    }
    return record;
}

void storeSyncRecord(Database& database, Service service, const SyncRecord& record)
{
    execute(database, QStringLiteral("INSERT OR REPLACE INTO sync VALUES (?, ?, ?, ?)"), service,
            record.lastSuccess ? std::optional(record.lastSuccess->toSecsSinceEpoch()) : std::nullopt, record.failure,
            record.isSignedOut);
}

FeedState loadFeedState(Database& database, Feed feed)
{
    FeedState state{
        .newestDay =
            Query(database, QStringLiteral("SELECT day FROM synced_newest WHERE feed = ?")).run(feed).single<QDate>()};
    Query query(database, QStringLiteral("SELECT first_day, last_day FROM synced_range WHERE feed = ?"));
    for (query.run(feed); query.nextRow();) {
        DateRange range;
        query.read(range.first, range.last);
        state.settled.add(range);
    }
    return state;
}

void storeFeedState(Database& database, Feed feed, const FeedState& state)
{
    execute(database, QStringLiteral("DELETE FROM synced_range WHERE feed = ?"), feed);
    for (const auto& [first, last] : state.settled.ranges()) {
        execute(database, QStringLiteral("INSERT INTO synced_range VALUES (?, ?, ?)"), feed, first, last);
    }
    execute(database, QStringLiteral("DELETE FROM synced_newest WHERE feed = ?"), feed);
    if (state.newestDay) {
        execute(database, QStringLiteral("INSERT INTO synced_newest VALUES (?, ?)"), feed, *state.newestDay);
    }
}

bool hasGarminReceipt(Database& database, std::int64_t id)
{
    return Query(database, QStringLiteral("SELECT 1 FROM garmin_activity WHERE id = ?")).run(id).nextRow();
}

void storeGarminReceipt(Database& database, const GarminReceipt& receipt)
{
    execute(database, QStringLiteral("INSERT OR REPLACE INTO garmin_activity VALUES (?, ?, ?, ?)"), receipt.id,
            receipt.day, receipt.name, receipt.isFileOwed);
}

std::vector<GarminReceipt> owedGarminFiles(Database& database)
{
    std::vector<GarminReceipt> receipts;
    Query query(database, QStringLiteral("SELECT id, day, name, is_file_owed FROM garmin_activity WHERE is_file_owed "
                                         "ORDER BY day DESC"));
    for (query.run(); query.nextRow();) {
        GarminReceipt& receipt = receipts.emplace_back();
        query.read(receipt.id, receipt.day, receipt.name, receipt.isFileOwed);
    }
    return receipts;
}

std::optional<QDate> firstGarminActivityDay(Database& database)
{
    return Query(database, QStringLiteral("SELECT day FROM garmin_activity ORDER BY day LIMIT 1"))
        .run()
        .single<QDate>();
}

std::vector<DatedThreshold> loadGarminThresholds(Database& database)
{
    std::vector<DatedThreshold> thresholds;
    Query query(database, QStringLiteral("SELECT kind, from_day, value FROM garmin_threshold ORDER BY from_day, kind"));
    for (query.run(); query.nextRow();) {
        DatedThreshold& threshold = thresholds.emplace_back();
        query.read(threshold.kind, threshold.from, threshold.value);
    }
    return thresholds;
}

void storeGarminThreshold(Database& database, const DatedThreshold& threshold)
{
    execute(database,
            QStringLiteral("INSERT OR REPLACE INTO garmin_threshold SELECT ?, ?, ? WHERE ? IS NOT "
                           "(SELECT value FROM garmin_threshold WHERE kind = ? ORDER BY from_day DESC LIMIT 1)"),
            threshold.kind, threshold.from, threshold.value, threshold.value, threshold.kind);
}

void forgetSyncs(Database& database, Service service)
{
    execute(database, QStringLiteral("DELETE FROM sync WHERE service = ?"), service);
    for (const Feed feed : allOf<Feed>()) {
        if (serviceOf(feed) == service) {
            storeFeedState(database, feed, {});
        }
    }
}

void deleteServiceData(Database& database, Service service)
{
    execute(database, QStringLiteral("DELETE FROM wellness WHERE origin = ?"), originOf(service));
    if (service == Service::Garmin) {
        // A file that both brought is still the other's.
        execute(database,
                QStringLiteral("UPDATE recording SET origin = ? WHERE origin = ? AND original_hash IN "
                               "(SELECT original_hash FROM intervals_activity)"),
                Origin::Intervals, Origin::Garmin);
        execute(database, QStringLiteral("DELETE FROM garmin_activity"));
        execute(database, QStringLiteral("DELETE FROM garmin_threshold"));
    } else if (service == Service::Intervals) {
        execute(database, QStringLiteral("DELETE FROM intervals_activity"));
        execute(database, QStringLiteral("DELETE FROM intervals_account"));
    }
    execute(database, QStringLiteral("DELETE FROM recording WHERE origin = ?"), originOf(service));
    for (const char* sql :
         {"DELETE FROM workout WHERE id NOT IN (SELECT workout_id FROM recording)",
          ("DELETE FROM original WHERE hash NOT IN "
           "(SELECT original_hash FROM recording UNION ALL SELECT original_hash FROM wellness_original)")}) {
        execute(database, QLatin1String(sql));
    }
}

} // namespace debrief
