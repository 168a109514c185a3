#include "remote/oura/OuraClient.h"
#include "services/sync/Fetcher.h"
#include "store/WellnessDays.h"

namespace debrief {
namespace {

constexpr int firstRingYear = 2015;
constexpr int ouraDaysPerRequest = 365;

class OuraFetcher : public Fetcher {
public:
    explicit OuraFetcher(const SyncContext& context)
        : m_context(context)
        , m_client(context.access)
        , m_cursor(context, Feed::OuraSleep)
    {
    }

    Result<> reachBackTo(QDate first) override
    {
        while (const auto days = m_cursor.next(std::max(first, QDate(firstRingYear, 1, 1)), ouraDaysPerRequest)) {
            reportMonth(m_context.task, QCoreApplication::translate("Sync", "Oura: nights of %1"), days->last);
            const Result<std::vector<WellnessDay>> nights = m_client.nights(*days);
            if (!nights) {
                return fail(nights.error());
            }
            Transaction transaction(m_context.database, Transaction::Mode::Write);
            replaceChanged(*nights);
            m_cursor.markFetched(*days, nights->empty() ? std::nullopt : std::optional(nights->back().day));
            transaction.commit();
        }
        return {};
    }

private:
    /// Replaced, not merged: a night that the athlete deleted or retyped at Oura must go here too. One that is as it
    /// was stays untouched, since deleting a night also drops what a model has worded.
    void replaceChanged(const std::vector<WellnessDay>& nights)
    {
        for (const WellnessDay& night : nights) {
            if (loadWellnessDay(m_context.database, night.day, Origin::OuraApi) != night) {
                deleteWellness(m_context.database, Origin::OuraApi, {night.day, night.day});
            }
        }
        mergeWellness(m_context.database, nights);
    }

    SyncContext m_context;
    OuraClient m_client;
    FeedCursor m_cursor;
};

} // namespace

std::unique_ptr<Fetcher> makeOuraFetcher(const SyncContext& context)
{
    return std::make_unique<OuraFetcher>(context);
}

} // namespace debrief
