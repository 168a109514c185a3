#include "services/sync/Sync.h"

#include "coach/wording/Sentences.h"
#include "services/sync/Connections.h"
#include "services/sync/Fetcher.h"
#include "store/SyncLog.h"
#include "store/WellnessDays.h"

#include <deque>

namespace debrief {
namespace {

/// Enough for today's cards, then for the normal ranges and most of fitness, then all there can be.
std::array<QDate, 3> syncHorizons(QDate today)
{
    return {daysEnding(today, 14).first, daysEnding(today, 90).first, QDate(1990, 1, 1)};
}

std::unique_ptr<Fetcher> makeFetcher(const SyncContext& context, ServiceReport& report)
{
    if (report.service == Service::Intervals) {
        return makeIntervalsFetcher(context, report);
    }
    return report.service == Service::Oura ? makeOuraFetcher(context) : makeGarminFetcher(context, report.workouts);
}

/// One service's fetcher, and what became of it.
class ServiceRun {
public:
    ServiceRun(const SyncContext& context, Service service)
        : m_context(context)
        , m_report{service}
        , m_daysBefore(storedDays())
        , m_fetcher(makeFetcher(context, m_report))
    {
    }

    [[nodiscard]] Service service() const { return m_report.service; }

    void step(const std::function<Result<>(Fetcher&)>& work)
    {
        if (m_report.error) {
            return;
        }
        if (const Result<> result = work(*m_fetcher); !result) {
            m_report.error = result.error();
        }
    }

    ServiceReport conclude()
    {
        for (const auto& [date, day] : storedDays()) {
            const auto before = m_daysBefore.find(date);
            m_report.days += before == m_daysBefore.end() || before->second != day ? 1 : 0;
        }
        m_report.workouts.wasCancelled = m_report.error && m_report.error->code == ErrorCode::Cancelled;
        if (m_report.workouts.wasCancelled) {
            return m_report;
        }
        SyncRecord record = loadSyncRecord(m_context.database, m_report.service);
        if (!m_report.error) {
            record = {.lastSuccess = m_context.access.clock()};
        } else {
            record.failure = m_report.error->message;
            record.isSignedOut = m_report.error->code == ErrorCode::SignedOut;
        }
        storeSyncRecord(m_context.database, m_report.service, record);
        return m_report;
    }

private:
    [[nodiscard]] std::map<QDate, WellnessDay> storedDays() const
    {
        std::map<QDate, WellnessDay> days;
        for (const WellnessDay& day : loadWellness(m_context.database, OriginSet::all())) {
            if (day.origin == originOf(m_report.service)) {
                days.emplace(day.day, day);
            }
        }
        return days;
    }

    SyncContext m_context;
    ServiceReport m_report;
    std::map<QDate, WellnessDay> m_daysBefore;
    std::unique_ptr<Fetcher> m_fetcher;
};

void reachBackWithAll(std::deque<ServiceRun>& runs, QDate first)
{
    // Oura takes seconds and the others can take an hour.
    for (const Service service : {Service::Oura, Service::Garmin, Service::Intervals}) {
        if (const auto run = std::ranges::find(runs, service, &ServiceRun::service); run != runs.end()) {
            run->step([first](Fetcher& fetcher) { return fetcher.reachBackTo(first); });
        }
    }
}

} // namespace

Access accessFor(const Database& database, Clock clock, std::stop_token stop)
{
    return {Secrets(database.path(), stop), std::move(clock), std::move(stop)};
}

QString ServiceReport::summary() const
{
    if (workouts.wasCancelled) {
        return QCoreApplication::translate("Sync", "%1: cancelled. The next sync goes on from here.")
            .arg(brandOf(service));
    }
    if (error) {
        return error->message;
    }
    return paragraph({arrivalsText(), planNews});
}

QString ServiceReport::arrivalsText() const
{
    const QString brand = brandOf(service);
    const QString newWorkouts = QCoreApplication::translate("Sync", "%n new workout(s)", nullptr, workouts.added);
    const QString newDays = service == Service::Oura
                                ? QCoreApplication::translate("Sync", "%n night(s)", nullptr, days)
                                : QCoreApplication::translate("Sync", "%n day(s) of sleep and recovery", nullptr, days);
    if (workouts.added > 0 && days > 0) {
        return QCoreApplication::translate("Sync", "%1: %2, %3.").arg(brand, newWorkouts, newDays);
    }
    if (workouts.added + days > 0) {
        return QCoreApplication::translate("Sync", "%1: %2.").arg(brand, days > 0 ? newDays : newWorkouts);
    }
    return QCoreApplication::translate("Sync", "%1: nothing new.").arg(brand);
}

Result<std::vector<ServiceReport>> syncServices(Database& database, const Access& access, const SyncRequest& request,
                                                const Task& task)
{
    return guarded([&]() -> Result<std::vector<ServiceReport>> {
        const SyncContext context{database, access, request, task, access.clock().date()};
        if (request.since > context.today) {
            return fail(ErrorCode::InvalidInput,
                        QCoreApplication::translate("Sync", "A sync cannot begin after today."));
        }
        std::deque<ServiceRun> runs; // Each is referred to by its fetcher, so none may move.
        for (const Service service : allOf<Service>()) {
            if (request.only.value_or(service) == service && access.secrets.placeOf(secretOf(service))) {
                runs.emplace_back(context, service);
            }
        }
        if (runs.empty()) {
            return fail(ErrorCode::SignedOut,
                        request.only
                            ? QCoreApplication::translate("Sync", "%1 is not connected. Connect it first.")
                                  .arg(brandOf(*request.only))
                            : QCoreApplication::translate("Sync", "Connect Garmin, intervals.icu or Oura first."));
        }
        // Before any request: Oura's refresh token works once, and the next could not be kept either.
        database.checkWritable();
        for (const QDate horizon : syncHorizons(context.today)) {
            reachBackWithAll(runs, std::max(horizon, request.since.value_or(horizon)));
            request.onStored();
        }
        std::vector<ServiceReport> reports;
        for (ServiceRun& run : runs) {
            run.step(&Fetcher::finish);
            reports.push_back(run.conclude());
        }
        return reports;
    });
}

} // namespace debrief
