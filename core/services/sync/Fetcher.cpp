#include "services/sync/Fetcher.h"

#include "store/SyncLog.h"
#include "store/WellnessDays.h"

namespace debrief {
namespace {

/// Naps arrive late and nights get edited, so these last days are fetched again each time.
constexpr int unsettledDays = 7;
/// A ring or watch holds on to its days until it meets the phone. So long a silence is asked about again.
constexpr int longestSilenceDays = 60;

} // namespace

FeedCursor::FeedCursor(const SyncContext& context, Feed feed)
    : m_database(context.database)
    , m_feed(feed)
    , m_today(context.today)
{
    const FeedState state = loadFeedState(m_database, feed);
    m_fetched = state.settled;
    m_fetched.removeFrom(daysEnding(m_today, unsettledDays).first);
    if (state.newestDay) {
        m_fetched.removeFrom(std::max(state.newestDay->addDays(1), daysEnding(m_today, longestSilenceDays).first));
    }
    if (context.request.since) {
        m_fetched.removeFrom(*context.request.since);
    }
}

std::optional<DateRange> FeedCursor::next(QDate first, int mostDays) const
{
    return m_fetched.newestGap({first, m_today}, mostDays);
}

void FeedCursor::markFetched(DateRange days, std::optional<QDate> newestWithData)
{
    m_fetched.add(days);
    FeedState state = loadFeedState(m_database, m_feed);
    state.settled.add(days);
    state.settled.removeFrom(daysEnding(m_today, unsettledDays).first);
    state.newestDay = std::max(state.newestDay, newestWithData);
    storeFeedState(m_database, m_feed, state);
}

void FeedCursor::storeDays(DateRange days, const std::vector<WellnessDay>& found)
{
    const auto newest = std::ranges::max_element(found, {}, &WellnessDay::day);
    Transaction transaction(m_database, Transaction::Mode::Write);
    mergeWellness(m_database, found);
    markFetched(days, found.empty() ? std::nullopt : std::optional(newest->day));
    transaction.commit();
}

void reportMonth(const Task& task, const QString& label, QDate day)
{
    task.report({label.arg(QLocale().toString(day, QCoreApplication::translate("Sync", "MMMM yyyy")))});
}

} // namespace debrief
