#include "services/sync/GarminWorkouts.h"

#include "coach/wording/Display.h"
#include "services/import/ImportWriter.h"

#include <QTemporaryFile>

#include <set>

namespace debrief {
namespace {

constexpr int mostFailuresInARow = 3;
constexpr int workoutsPerShowing = 25;
/// The list is paged, so it takes any range.
constexpr int anyRangeDays = 100'000;

QString labelOf(const GarminActivity& activity)
{
    return activity.name.isEmpty() ? GarminWorkouts::tr("The workout of %1").arg(Display::date(activity.day))
                                   : GarminWorkouts::tr("“%1” of %2").arg(activity.name, Display::date(activity.day));
}

} // namespace

GarminWorkouts::GarminWorkouts(const SyncContext& context, GarminClient& client, ImportReport& report)
    : m_context(context)
    , m_client(client)
    , m_report(report)
    , m_cursor(context, Feed::GarminActivities)
    , m_owed(owedGarminFiles(context.database))
{
}

Result<> GarminWorkouts::reachBackTo(QDate first)
{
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
        m_failuresInARow = 0;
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
    const Result<QByteArray> zip = m_client.download(activity.id);
    const auto failedWith = [&zip](ErrorCode code) { return !zip && zip.error().code == code; };
    // One file that Garmin cannot send must not bar the way to all older ones.
    const bool isOwed = failedWith(ErrorCode::Unreachable) || failedWith(ErrorCode::Refused);
    if (!zip && !isOwed && !failedWith(ErrorCode::NotFound) && !failedWith(ErrorCode::TooLarge)) {
        return fail(zip.error());
    }
    if (isOwed) {
        warn(activity, tr("Its file did not arrive, and the next sync asks again. %1").arg(zip.error().message));
    } else if (failedWith(ErrorCode::TooLarge)) {
        warn(activity, zip.error().message);
    }
    std::vector<PreparedFile> files = prepare(zip.value_or(QByteArray()), activity);
    if (files.empty() && !activity.totals.isEmpty()) {
        files.push_back(
            prepareFile({labelOf(activity), activity.totals}, Origin::Garmin, {}, m_context.access.clock()));
    }

    Transaction transaction(m_context.database, Transaction::Mode::Write);
    for (const PreparedFile& file : files) {
        storeFile(m_context.database, file, m_report);
    }
    storeGarminReceipt(m_context.database, {activity.id, activity.day, activity.name, isOwed});
    transaction.commit();
    if (m_stored++ % workoutsPerShowing == 0) {
        m_context.request.onStored();
    }
    m_failuresInARow = isOwed ? m_failuresInARow + 1 : 0;
    return m_failuresInARow < mostFailuresInARow ? Result<>() : fail(zip.error());
}

std::vector<PreparedFile> GarminWorkouts::prepare(const QByteArray& zip, const GarminActivity& activity)
{
    std::vector<PreparedFile> files;
    if (zip.isEmpty()) {
        return files;
    }
    // Garmin streams the zip, so only its directory has the sizes, and that is read from a file.
    QTemporaryFile onDisk;
    if (!onDisk.open() || onDisk.write(zip) != zip.size() || !onDisk.flush()) {
        throw StoreFailure({ErrorCode::Io, tr("No temporary file could be written: %1").arg(onDisk.errorString())});
    }
    unpackFile(onDisk.fileName(), {}, [&](const FoundFile& found) {
        PreparedFile file = prepareFile(found, Origin::Garmin, {}, m_context.access.clock());
        if (file.recordings.empty()) {
            warn(activity, tr("Its file cannot be used, so only its totals are kept. %1")
                               .arg(file.error ? file.error->message : file.skipReason));
            return;
        }
        file.name = labelOf(activity);
        if (file.recordings.size() == 1 && !activity.name.isEmpty()) {
            file.recordings.front().summary.name = activity.name;
        }
        files.push_back(std::move(file));
    });
    return files;
}

void GarminWorkouts::warn(const GarminActivity& activity, const QString& message)
{
    m_report.warnings.push_back({labelOf(activity), message});
}

} // namespace debrief
