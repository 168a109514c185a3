#include "services/sync/DownloadImporter.h"

#include "coach/wording/Display.h"
#include "services/import/ImportWriter.h"

#include <QTemporaryFile>

namespace debrief {
namespace {

constexpr int mostFailuresInARow = 3;
constexpr int workoutsPerShowing = 25;

QString labelOf(const DownloadedActivity& activity)
{
    return activity.name.isEmpty() ? DownloadImporter::tr("The workout of %1").arg(Display::date(activity.day))
                                   : DownloadImporter::tr("“%1” of %2").arg(activity.name, Display::date(activity.day));
}

} // namespace

DownloadImporter::DownloadImporter(const SyncContext& context, Origin origin, ImportReport& report)
    : m_context(context)
    , m_origin(origin)
    , m_report(report)
{
}

Result<> DownloadImporter::store(const DownloadedActivity& activity, const Receipt& receipt)
{
    const Result<QByteArray>& sent = activity.file;
    const auto failedWith = [&sent](ErrorCode code) { return !sent && sent.error().code == code; };
    const bool isOwed = failedWith(ErrorCode::Unreachable) || failedWith(ErrorCode::Refused);
    if (!sent && !isOwed && !failedWith(ErrorCode::NotFound) && !failedWith(ErrorCode::TooLarge)) {
        return fail(sent.error());
    }
    if (isOwed) {
        warn(activity, tr("Its file did not arrive, and the next sync asks again. %1").arg(sent.error().message));
    } else if (failedWith(ErrorCode::TooLarge)) {
        warn(activity, sent.error().message);
    }
    std::vector<PreparedFile> files = prepare(activity);
    if (files.empty() && !activity.totals.isEmpty()) {
        files.push_back(prepareFile({labelOf(activity), activity.totals}, m_origin, {}, m_context.access.clock()));
        for (PreparedRow& row : files.back().rows) {
            row.recording.origin = m_origin;
        }
    } else if (files.empty() && !isOwed) {
        warn(activity, tr("It has neither a usable file nor a duration, so it was left out."));
    }

    Transaction transaction(m_context.database, Transaction::Mode::Write);
    for (const PreparedFile& file : files) {
        storeFile(m_context.database, file, m_report);
    }
    receipt(files, isOwed);
    transaction.commit();
    if (m_stored++ % workoutsPerShowing == 0) {
        m_context.request.onStored();
    }
    m_failuresInARow = isOwed ? m_failuresInARow + 1 : 0;
    return m_failuresInARow < mostFailuresInARow ? Result<>() : fail(sent.error());
}

std::vector<PreparedFile> DownloadImporter::prepare(const DownloadedActivity& activity)
{
    std::vector<PreparedFile> files;
    const QByteArray bytes = activity.file.value_or(QByteArray());
    if (bytes.isEmpty()) {
        return files;
    }
    // Garmin streams its zip, so only the directory has the sizes, and that is read from a file.
    QTemporaryFile onDisk;
    if (!onDisk.open() || onDisk.write(bytes) != bytes.size() || !onDisk.flush()) {
        throw StoreFailure({ErrorCode::Io, tr("No temporary file could be written: %1").arg(onDisk.errorString())});
    }
    unpackFile(onDisk.fileName(), {}, [&](const FoundFile& found) {
        PreparedFile file = prepareFile(found, m_origin, {}, m_context.access.clock());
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

void DownloadImporter::warn(const DownloadedActivity& activity, const QString& message)
{
    m_report.warnings.push_back({labelOf(activity), message});
}

} // namespace debrief
