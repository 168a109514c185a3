#include "services/sync/IntervalsCalendar.h"
#include "services/sync/IntervalsWorkouts.h"
#include "store/Profiles.h"

namespace debrief {
namespace {

constexpr int intervalsNightsPerRequest = 365;

class IntervalsFetcher : public Fetcher {
    Q_DECLARE_TR_FUNCTIONS(IntervalsFetcher)

public:
    IntervalsFetcher(const SyncContext& context, ServiceReport& report)
        : m_context(context)
        , m_report(report)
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

    Result<> finish() override
    {
        const bool sendsPlan = loadProfile(m_context.database).preferences.sendsPlanToIntervals;
        return m_workouts.collectOwedFiles().and_then([&] { return sendsPlan ? sendPlan() : Result<>(); });
    }

private:
    /// Before any night is stored, so that none of Oura's can reach a model.
    Result<> lookAtAccount()
    {
        if (m_hasSeenAccount) {
            return {};
        }
        return m_client.account().map([this](const IntervalsAccount& account) {
            noteOuraAtIntervals(m_context.database, account.hasOura);
            m_hasSeenAccount = true;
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

    /// Says nothing where nothing changed, as it runs every few hours.
    Result<> sendPlan()
    {
        m_context.task.report({tr("intervals.icu: sending your plan")});
        const Result<SentPlan> sent = sendWeekToIntervals(m_client, m_context.database, m_context.today);
        if (!sent) {
            return fail(sent.error().code,
                        tr("The sync went well, but your plan was not sent. %1").arg(sent.error().message));
        }
        if (sent->hasChanges()) {
            m_report.planNews = sent->summary();
            for (const QString& warning : sent->warnings) {
                m_report.workouts.warnings.push_back({brandOf(Service::Intervals), warning});
            }
        }
        return {};
    }

    SyncContext m_context;
    ServiceReport& m_report;
    IntervalsClient m_client;
    IntervalsWorkouts m_workouts;
    FeedCursor m_nights;
    bool m_hasSeenAccount = false;
};

} // namespace

std::unique_ptr<Fetcher> makeIntervalsFetcher(const SyncContext& context, ServiceReport& report)
{
    return std::make_unique<IntervalsFetcher>(context, report);
}

} // namespace debrief
