#include "store/IntervalsLog.h"

#include "store/Query.h"

namespace debrief {

std::map<QString, IntervalsReceipt> loadIntervalsReceipts(Database& database)
{
    std::map<QString, IntervalsReceipt> receipts;
    Query query(database, QStringLiteral("SELECT id, day, original_hash, is_file_owed FROM intervals_activity"));
    for (query.run(); query.nextRow();) {
        IntervalsReceipt& receipt = receipts[query.take<QString>()];
        query.read(receipt.day, receipt.originalHash, receipt.isFileOwed);
    }
    return receipts;
}

void storeIntervalsReceipt(Database& database, const QString& id, const IntervalsReceipt& receipt)
{
    execute(database, QStringLiteral("INSERT OR REPLACE INTO intervals_activity VALUES (?, ?, ?, ?)"), id, receipt.day,
            receipt.originalHash, receipt.isFileOwed);
}

void noteOuraAtIntervals(Database& database, bool isLinked)
{
    execute(database,
            QStringLiteral("INSERT INTO intervals_account VALUES (0, ?) ON CONFLICT (id) DO UPDATE "
                           "SET has_had_oura = has_had_oura OR excluded.has_had_oura"),
            isLinked);
}

bool mayIntervalsNightsBeOuras(Database& database)
{
    return !Query(database, QStringLiteral("SELECT 1 FROM intervals_account WHERE NOT has_had_oura")).run().nextRow();
}

} // namespace debrief
