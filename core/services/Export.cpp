#include "services/Export.h"

#include "formats/export/ExportState.h"
#include "formats/table/Csv.h"
#include "formats/table/WellnessTable.h"
#include "services/Review.h"
#include "store/Originals.h"
#include "store/Profiles.h"
#include "store/Recordings.h"
#include "store/SyncLog.h"
#include "store/Workouts.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <set>

namespace debrief {
namespace {

constexpr const char* exportStateName = "debrief.json";
constexpr QByteArrayView activityListHeader = "id,start_time,sport,surface,kind,name,duration_s,distance_m,ascent_m,"
                                              "avg_hr,avg_power_w,tss,tss_method,note\n";

/// A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe leads.
QString asSpreadsheetText(const QString& text)
{
    const QString start = text.trimmed().left(1);
    return !start.isEmpty() && QStringLiteral("=+-@＝＋－＠").contains(start) ? u'\'' + text : text;
}

QByteArray activityListOf(const Logbook& logbook)
{
    const auto number = [](std::optional<double> value) { return value ? QString::number(*value, 'f', 1) : QString(); };
    // Without the byte-order mark, Excel reads UTF-8 as the local code page.
    QByteArray text = "\xEF\xBB\xBF" + activityListHeader.toByteArray();
    for (const Entry& entry : logbook.entries) {
        const ActivitySummary& summary = entry.summary();
        const bool hasKind = entry.classification && entry.classification->source != KindSource::Assumed;
        text += formats::table::csvLine(
            {QString::number(entry.workout.id),
             entry.start.toOffsetFromUtc(entry.start.offsetFromUtc()).toString(Qt::ISODate), keyOf(summary.sport),
             keyOf(summary.surface), hasKind ? keyOf(entry.classification->kind) : "", asSpreadsheetText(summary.name),
             number(summary.timerS), number(summary.distanceM), number(summary.ascentM), number(entry.heartRateBpm),
             number(summary.avgPowerW), number(entry.load.tss), keyOf(entry.load.method),
             asSpreadsheetText(entry.workout.edits.note)});
    }
    return text;
}

ExportState exportStateOf(Database& database, const std::vector<StoredRecording>& recordings)
{
    const std::unordered_map<WorkoutId, WorkoutEdits> edits = loadEdits(database, true);
    std::map<WorkoutId, ExportedWorkout> workouts;
    for (const auto& [id, recording] : recordings) {
        workouts[id].recordings.push_back(
            {recording.originalHash, recording.part, recording.origin, recording.summary.name});
    }
    ExportState state{.profile = loadProfile(database), .garminThresholds = loadGarminThresholds(database)};
    for (auto& [id, workout] : workouts) {
        const WorkoutMarks marks = marksOfWorkout(database, id);
        state.workouts.push_back({std::move(workout.recordings), edits.at(id), marks.isDeleted, marks.isKeptApart});
    }
    return state;
}

class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    Exporter(Database& database, const QString& folder, const Task& task)
        : m_database(database)
        , m_folder(folder)
        , m_task(task)
    {
    }

    Result<int> run(const Logbook& logbook)
    {
        const Transaction oneState(m_database, Transaction::Mode::Read);
        const std::vector<StoredRecording> recordings = allRecordings(m_database);
        // The state goes first, so that an export that was cut short can be made again in the same place.
        return makeFolder()
            .and_then([&] { return save(exportStateName, writeExportState(exportStateOf(m_database, recordings))); })
            .and_then([&] { return saveOriginals(recordings); })
            .and_then([&] { return save("activities.csv", activityListOf(logbook)); })
            .and_then([&] {
                return logbook.wellness.empty()
                           ? Result<>()
                           : save("wellness.csv", formats::table::writeWellnessTable(logbook.wellness));
            })
            .map([&] { return static_cast<int>(logbook.entries.size()); });
    }

private:
    [[nodiscard]] Result<> makeFolder() const
    {
        const bool isNew = !m_folder.exists();
        if (!isNew && !m_folder.isEmpty() && !m_folder.exists(exportStateName)) {
            return fail(ErrorCode::Io,
                        tr("The folder %1 holds other files. Choose an empty one.").arg(m_folder.path()));
        }
        if (!m_folder.mkpath(QStringLiteral("originals"))) {
            return fail(ErrorCode::Io, tr("The folder %1 cannot be created.").arg(m_folder.path()));
        }
        if (isNew) {
            QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
        return {};
    }

    [[nodiscard]] Result<> save(const QString& name, const QByteArray& bytes) const
    {
        QSaveFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
            return fail(ErrorCode::Io,
                        tr("The file %1 cannot be written: %2.").arg(file.fileName(), file.errorString()));
        }
        return {};
    }

    [[nodiscard]] Result<> saveOriginals(const std::vector<StoredRecording>& recordings) const
    {
        constexpr qsizetype hashBytesInName = 6;
        std::set<QByteArray> saved;
        for (int done = 0; const auto& [id, recording] : recordings) {
            if (m_task.stop.stop_requested()) {
                return fail(ErrorCode::Cancelled, tr("The export was cancelled, and is not complete."));
            }
            m_task.report({tr("Exporting"), ++done, static_cast<int>(recordings.size())});
            const QByteArray& hash = recording.originalHash;
            if (!saved.insert(hash).second) {
                continue;
            }
            // A table's row keeps its text as it came, so it must not open in a spreadsheet.
            const QString ending = formatOfOriginal(m_database, hash).replace("csv", "txt");
            const QDateTime start = localTime(recording.summary.startUnixS, recording.summary.utcOffsetS);
            const QString name =
                QStringLiteral("originals/%1-%2.%3")
                    .arg(start.toString(u"yyyy-MM-dd-HHmm"), hash.left(hashBytesInName).toHex(), ending);
            if (Result<> written = save(name, loadOriginal(m_database, hash)); !written) {
                return written;
            }
        }
        return {};
    }

    Database& m_database;
    QDir m_folder;
    const Task& m_task;
};

} // namespace

Result<int> exportTo(Database& database, const QString& folder, const Task& task)
{
    return openLogbook(database, OriginSet::all()).and_then([&](const Logbook& logbook) {
        return guarded([&] { return Exporter(database, QFileInfo(folder).absoluteFilePath(), task).run(logbook); });
    });
}

bool isExportedActivityList(QByteArrayView bytes)
{
    return bytes.first(std::min(bytes.size(), 2 * activityListHeader.size())).contains(activityListHeader);
}

} // namespace debrief
