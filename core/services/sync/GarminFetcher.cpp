#include "services/sync/GarminWorkouts.h"

#include <set>

namespace debrief {
namespace {

/// Enough nights before the first workout for a normal range.
constexpr int wellnessLeadDays = 90;

class GarminFetcher : public Fetcher {
    Q_DECLARE_TR_FUNCTIONS(GarminFetcher)

public:
    GarminFetcher(const SyncContext& context, ImportReport& report)
        : m_context(context)
        , m_report(report)
        , m_client(context.access)
        , m_workouts(context, m_client, report)
        , m_cursors{{context, Feed::GarminSleep}, {context, Feed::GarminHrv}, {context, Feed::GarminDays}}
    {
    }

    Result<> reachBackTo(QDate first) override
    {
        Result<> result = m_workouts.reachBackTo(first);
        if (result && !std::exchange(m_hasAskedForZones, true)) {
            result = spare(tr("Heart rate zones"), fetchThresholds());
        }
        if (!m_context.request.since) {
            const QDate firstWorkout = firstGarminActivityDay(m_context.database).value_or(m_context.today);
            first = std::max(first, daysEnding(firstWorkout, wellnessLeadDays).first);
        }
        for (FeedCursor& cursor : m_cursors) {
            if (result && !m_withheld.contains(cursor.feed())) {
                const Result<> fetched = fetchWellness(cursor, first);
                if (!fetched) {
                    m_withheld.insert(cursor.feed());
                }
                result = spare(nameOf(cursor.feed()), fetched);
            }
        }
        return result;
    }

    Result<> finish() override
    {
        return m_workouts.collectOwedFiles().and_then([this] { return m_passingTrouble; });
    }

private:
    static QString nameOf(Feed feed)
    {
        if (feed == Feed::GarminSleep) {
            return tr("Sleep");
        }
        return feed == Feed::GarminHrv ? tr("HRV") : tr("Resting heart rate, stress and Body Battery");
    }

    /// One kind of data that fails must not hold up the others. Trouble that may pass is reported at the end; a
    /// refusal, which the athlete can do nothing about, is only a warning.
    Result<> spare(const QString& name, const Result<>& result)
    {
        if (result || result.error().code == ErrorCode::Cancelled || result.error().code == ErrorCode::SignedOut) {
            return result;
        }
        if (result.error().code == ErrorCode::Unreachable) {
            m_passingTrouble = result;
        } else {
            m_report.warnings.push_back({name, result.error().message});
        }
        return {};
    }

    Result<> fetchThresholds()
    {
        return m_client.thresholds().map([this](const std::vector<DatedThreshold>& thresholds) {
            for (const DatedThreshold& threshold : thresholds) {
                storeGarminThreshold(m_context.database, threshold);
            }
        });
    }

    Result<> fetchWellness(FeedCursor& cursor, QDate first)
    {
        while (const auto days = cursor.next(first, GarminClient::mostDaysOf(cursor.feed()))) {
            reportMonth(m_context.task, tr("Garmin: sleep and recovery of %1"), days->last);
            const Result<std::vector<WellnessDay>> found = m_client.wellness(cursor.feed(), *days);
            if (!found) {
                return fail(found.error());
            }
            cursor.storeDays(*days, *found);
        }
        return {};
    }

    SyncContext m_context;
    ImportReport& m_report;
    GarminClient m_client;
    GarminWorkouts m_workouts;
    std::vector<FeedCursor> m_cursors;
    std::set<Feed> m_withheld;
    Result<> m_passingTrouble;
    bool m_hasAskedForZones = false;
};

} // namespace

std::unique_ptr<Fetcher> makeGarminFetcher(const SyncContext& context, ImportReport& report)
{
    return std::make_unique<GarminFetcher>(context, report);
}

} // namespace debrief
