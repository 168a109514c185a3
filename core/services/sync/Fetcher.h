#pragma once

#include "domain/DaySet.h"
#include "services/sync/Sync.h"

namespace debrief {

struct SyncContext {
    Database& database;
    const Access& access;
    const SyncRequest& request;
    const Task& task;
    QDate today;
};

/// One service's part of one sync.
class Fetcher {
public:
    virtual ~Fetcher() = default;

    /// Fetches and stores what is missing from that day to today, newest first.
    [[nodiscard]] virtual Result<> reachBackTo(QDate first) = 0;
    /// For what can wait until the history is in.
    [[nodiscard]] virtual Result<> finish() { return {}; }
};

[[nodiscard]] std::unique_ptr<Fetcher> makeOuraFetcher(const SyncContext& context);
[[nodiscard]] std::unique_ptr<Fetcher> makeGarminFetcher(const SyncContext& context, ImportReport& report);
[[nodiscard]] std::unique_ptr<Fetcher> makeIntervalsFetcher(const SyncContext& context, ServiceReport& report);

inline constexpr int anyRangeDays = 100'000;

/// Tells which days of a feed this sync has yet to fetch: those never fetched, and those that may have changed.
class FeedCursor {
public:
    FeedCursor(const SyncContext& context, Feed feed);

    [[nodiscard]] Feed feed() const { return m_feed; }
    [[nodiscard]] std::optional<DateRange> next(QDate first, int mostDays) const;
    /// Call it in the transaction that stores those days.
    void markFetched(DateRange days, std::optional<QDate> newestWithData);
    /// Adds what was found of those days to the stored ones, and marks them.
    void storeDays(DateRange days, const std::vector<WellnessDay>& found);

private:
    Database& m_database;
    Feed m_feed;
    QDate m_today;
    DaySet m_fetched;
};

/// Shows `label`, which has a place for the month that is being fetched.
void reportMonth(const Task& task, const QString& label, QDate day);

} // namespace debrief
