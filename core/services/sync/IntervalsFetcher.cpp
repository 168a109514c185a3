#include "services/sync/IntervalsWorkouts.h"

namespace debrief {
namespace {

constexpr int intervalsNightsPerRequest = 365;

class IntervalsFetcher : public Fetcher {
    Q_DECLARE_TR_FUNCTIONS(IntervalsFetcher)

public:
    IntervalsFetcher(const SyncContext& context, ServiceReport& report)
        : m_context(context)
        , m_client(context.access)
        , m_workouts(context, m_client, report.workouts)
        , m_nights(context, Feed::IntervalsNights)
    {
    }

    Result<> reachBackTo(QDate first) override
    {
        // The nights take a request or two, and the workouts one each.
        return lookAtAccount().and_then([&] { return fetchNights(first); }).and_then([&] {
            return m_workouts.reachBackTo(first);
        });
    }

    Result<> finish() override { return m_workouts.collectOwedFiles(); }

private:
    /// Before any night is stored, so that none of Oura's can reach a model.
    Result<> lookAtAccount()
    {
        if (m_account) {
            return {};
        }
        return m_client.account().map([this](const IntervalsAccount& account) {
            noteOuraAtIntervals(m_context.database, account.hasOura);
            m_account = account;
        });
    }

    Result<> fetchNights(QDate first)
    {
        for (int mostDays = intervalsNightsPerRequest; const auto days = m_nights.next(first, mostDays);) {
            reportMonth(m_context.task, tr("intervals.icu: sleep and recovery of %1"), days->last);
            const Result<std::vector<WellnessDay>> found = m_client.nights(*days);
            if (!found) {
                return fail(found.error());
            }
            m_nights.storeDays(*days, *found);
            mostDays = found->empty() ? anyRangeDays : intervalsNightsPerRequest;
        }
        return {};
    }

    SyncContext m_context;
    IntervalsClient m_client;
    IntervalsWorkouts m_workouts;
    FeedCursor m_nights;
    std::optional<IntervalsAccount> m_account;
};

} // namespace

std::unique_ptr<Fetcher> makeIntervalsFetcher(const SyncContext& context, ServiceReport& report)
{
    return std::make_unique<IntervalsFetcher>(context, report);
}

} // namespace debrief
