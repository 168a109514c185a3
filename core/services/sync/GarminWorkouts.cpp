#include "services/sync/GarminWorkouts.h"

#include <set>

namespace debrief {

GarminWorkouts::GarminWorkouts(const SyncContext& context, GarminClient& client, ImportReport& report)
    : m_context(context)
    , m_client(client)
    , m_importer(context, Origin::Garmin, report)
    , m_cursor(context, Feed::GarminActivities)
    , m_owed(owedGarminFiles(context.database))
{
}

Result<> GarminWorkouts::reachBackTo(QDate first)
{
    // The list is paged, so it takes any range.
    while (const auto days = m_cursor.next(first, anyRangeDays)) {
        if (Result<> fetched = fetchDays(*days); !fetched) {
            return fetched;
        }
    }
    return {};
}

Result<> GarminWorkouts::collectOwedFiles()
{
    for (const GarminReceipt& receipt : m_owed) {
        m_importer.forgetFailures();
        if (Result<> fetched = fetchActivity({receipt.id, receipt.day, receipt.name}); !fetched) {
            return fetched;
        }
    }
    return {};
}

Result<> GarminWorkouts::fetchDays(DateRange days)
{
    std::set<std::int64_t> listed;
    for (int skipped = 0;;) {
        const Result<std::vector<GarminActivity>> page = m_client.activities(days, skipped);
        if (!page) {
            return fail(page.error());
        }
        const std::size_t listedBefore = listed.size();
        for (const GarminActivity& activity : *page) {
            listed.insert(activity.id);
            if (!hasGarminReceipt(m_context.database, activity.id)) {
                if (Result<> fetched = fetchActivity(activity); !fetched) {
                    return fetched;
                }
            }
        }
        Transaction transaction(m_context.database, Transaction::Mode::Write);
        if (page->empty()) {
            m_cursor.markFetched(days, std::nullopt);
            transaction.commit();
            return {};
        }
        // The oldest day of a page may go on in the next.
        m_cursor.markFetched({std::max(days.first, page->back().day.addDays(1)), days.last}, page->front().day);
        transaction.commit();
        skipped += static_cast<int>(page->size());
        // An upload between two pages repeats a row or two. A whole page again would never end.
        if (listed.size() == listedBefore && skipped > 2 * std::ssize(listed)) {
            return fail(m_client.unreadable());
        }
    }
}

Result<> GarminWorkouts::fetchActivity(const GarminActivity& activity)
{
    reportMonth(m_context.task, tr("Garmin: workouts of %1"), activity.day);
    return m_importer.store(
        {activity.day, activity.name, activity.totals, m_client.download(activity.id)},
        [&](const std::vector<PreparedFile>& /*files*/, bool isFileOwed) {
            storeGarminReceipt(m_context.database, {activity.id, activity.day, activity.name, isFileOwed});
        });
}

} // namespace debrief
