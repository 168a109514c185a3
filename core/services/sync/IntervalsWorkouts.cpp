#include "services/sync/IntervalsWorkouts.h"

#include "store/Recordings.h"
#include "store/Workouts.h"

namespace debrief {
namespace {

/// The list has no pages.
constexpr int intervalsDaysPerList = 90;

/// What the athlete said at intervals.icu counts as said here, unless they have corrected the workout since.
void adoptRemarks(Database& database, const IntervalsActivity& activity, const QByteArray& hash)
{
    const std::vector<StoredRecording> stored = recordingsOfOriginal(database, hash);
    if (stored.size() != 1 || marksOfWorkout(database, stored.front().workoutId).wasEdited) {
        return;
    }
    const auto& [id, recording] = stored.front();
    const WorkoutEdits before = loadEditsOf(database, id).value_or(WorkoutEdits{});
    WorkoutEdits edits = before;
    if (activity.isRace && isCoached(recording.summary.sport)) {
        edits.kind = WorkoutKind::Race;
    }
    if (!edits.effort && !recording.figures.rating.effort) {
        edits.effort = activity.effort;
    }
    if (edits != before) {
        updateEdits(database, id, edits);
    }
}

} // namespace

IntervalsWorkouts::IntervalsWorkouts(const SyncContext& context, IntervalsClient& client, ImportReport& report)
    : m_context(context)
    , m_client(client)
    , m_report(report)
    , m_importer(context, Origin::Intervals, report)
    , m_cursor(context, Feed::IntervalsActivities)
    , m_earlier(loadIntervalsReceipts(context.database))
{
}

Result<> IntervalsWorkouts::reachBackTo(QDate first)
{
    for (int mostDays = intervalsDaysPerList; const auto days = m_cursor.next(first, mostDays);) {
        const Result<std::optional<QDate>> newest = fetchDays(*days);
        if (!newest) {
            return fail(newest.error());
        }
        Transaction transaction(m_context.database, Transaction::Mode::Write);
        m_cursor.markFetched(*days, *newest);
        transaction.commit();
        // An empty stretch mostly lies before the first workout, and one request tells.
        mostDays = newest->has_value() ? intervalsDaysPerList : anyRangeDays;
    }
    return {};
}

Result<> IntervalsWorkouts::collectOwedFiles()
{
    for (const auto& [id, receipt] : m_earlier) {
        if (!receipt.isFileOwed || m_listed.contains(id)) {
            continue;
        }
        if (const auto fetched = fetchDays({receipt.day, receipt.day}); !fetched) {
            return fail(fetched.error());
        }
        if (!m_listed.contains(id)) { // It has been deleted there.
            storeIntervalsReceipt(m_context.database, id, {.day = receipt.day});
        }
    }
    return {};
}

Result<std::optional<QDate>> IntervalsWorkouts::fetchDays(DateRange days)
{
    reportMonth(m_context.task, tr("intervals.icu: workouts of %1"), days.last);
    const Result<std::vector<IntervalsActivity>> listed = m_client.activities(days);
    if (!listed) {
        return fail(listed.error());
    }
    std::optional<QDate> newest;
    for (const IntervalsActivity& activity : *listed) {
        newest = std::max(newest, std::optional(std::min(activity.day, days.last)));
        if (!m_listed.insert(activity.id).second) {
            continue;
        }
        if (const auto known = m_earlier.find(activity.id); known != m_earlier.end()) {
            const IntervalsReceipt& receipt = known->second;
            if (receipt.originalHash) {
                adoptRemarks(m_context.database, activity, *receipt.originalHash);
            }
            if (!receipt.isFileOwed && (receipt.originalHash || !m_context.request.since)) {
                continue;
            }
            m_importer.forgetFailures();
        }
        if (const Result<> fetched = fetchActivity(activity); !fetched) {
            return fail(fetched.error());
        }
    }
    return newest;
}

Result<> IntervalsWorkouts::fetchActivity(const IntervalsActivity& activity)
{
    if (activity.isFromStrava) {
        countStub(activity);
        return {};
    }
    reportMonth(m_context.task, tr("intervals.icu: workouts of %1"), activity.day);
    const Result<QByteArray> file = activity.wasTyped ? QByteArray() : m_client.originalFile(activity.id);
    if (!file && m_client.isThrottled()) {
        return fail(file.error());
    }
    const auto remember = [&](const std::vector<PreparedFile>& files, bool isFileOwed) {
        IntervalsReceipt receipt{.day = activity.day, .isFileOwed = isFileOwed};
        for (const PreparedFile& each : files) {
            if (!each.recordings.empty()) {
                receipt.originalHash = each.original.hash;
            }
            adoptRemarks(m_context.database, activity,
                         each.rows.empty() ? each.original.hash : each.rows.front().original.hash);
        }
        storeIntervalsReceipt(m_context.database, activity.id, receipt);
    };
    return m_importer.store({activity.day, activity.name, activity.totals, file}, remember);
}

void IntervalsWorkouts::countStub(const IntervalsActivity& stub)
{
    storeIntervalsReceipt(m_context.database, stub.id, {.day = stub.day});
    if (m_stubCount++ == 0) {
        m_stubWarning = m_report.warnings.size();
        m_report.warnings.push_back({QStringLiteral("Strava"), {}});
    }
    m_report.warnings.at(m_stubWarning).message = tr("intervals.icu is not allowed to pass on %n workout(s) that it "
                                                     "has from Strava. Link your watch to intervals.icu "
                                                     "directly, or import Strava's export.",
                                                     nullptr, m_stubCount);
}

} // namespace debrief
