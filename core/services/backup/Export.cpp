#include "services/backup/Export.h"

#include "formats/FileSaver.h"
#include "formats/export/ExportState.h"
#include "formats/table/WellnessTable.h"
#include "services/athlete/OpenLogbook.h"
#include "services/backup/ExportedActivityList.h"
#include "services/backup/OriginalNames.h"
#include "services/import/StaleFigures.h"
#include "store/AdvisedDays.h"
#include "store/Identity.h"
#include "store/ImportedEdits.h"
#include "store/Originals.h"
#include "store/Profiles.h"
#include "store/Recordings.h"
#include "store/SyncLog.h"
#include "store/WeatherDays.h"
#include "store/WellnessDays.h"
#include "store/Workouts.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>

#include <map>

namespace debrief {
namespace {

constexpr const char* exportStateName = "debrief.json";
constexpr const char* exportedWellnessName = "wellness.csv";

ExportState exportStateOf(Database& database, const Logbook& logbook, const std::vector<StoredRecording>& recordings)
{
    const std::unordered_map<WorkoutId, WorkoutEdits> edits = loadEdits(database, true);
    std::map<WorkoutId, ExportedWorkout> workouts;
    for (const auto& [id, recording] : recordings) {
        workouts[id].recordings.push_back(
            {recording.originalHash, recording.part, recording.origin, recording.summary.name});
    }
    ExportState state{.identity = identityOf(database),
                      .profile = loadProfile(database),
                      .garminThresholds = loadGarminThresholds(database),
                      .advised = loadAdvisedDays(database, OriginSet::all())};
    for (auto& [id, workout] : workouts) {
        const WorkoutMarks marks = marksOfWorkout(database, id);
        const QStringList declined = declinedKeysOf(database, id);
        state.workouts.push_back({std::move(workout.recordings),
                                  edits.at(id),
                                  marks.isDeleted,
                                  marks.isKeptApart,
                                  {declined.begin(), declined.end()}});
    }
    for (const Entry& entry : logbook.entries) {
        if (entry.workout.weather) {
            state.weather[*weatherPlaceOf(entry.workout)].merge(loadWeatherAround(database, entry.workout));
        }
    }
    return state;
}

/// By the name of its file, the hash of each original.
std::map<QString, QByteArray> originalsOf(Database& database, const std::vector<StoredRecording>& recordings)
{
    std::map<QString, QByteArray> originals;
    QSet<QByteArray> named;
    for (const auto& [id, recording] : recordings) {
        const QByteArray& hash = recording.originalHash;
        if (named.contains(hash)) {
            continue;
        }
        named << hash;
        const QDateTime start = localTime(recording.summary.startUnixS, recording.summary.utcOffsetS);
        originals[nameOfOriginal(start, hash, formatOfOriginal(database, hash))] = hash;
    }
    for (const WellnessOriginal& original : loadWellnessOriginals(database)) {
        originals[nameOfOriginal(original, formatOfOriginal(database, original.hash))] = original.hash;
    }
    return originals;
}

/// Lives in one read transaction, so that all its files tell of one state.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    Exporter(Database& database, const QString& folder, const Task& task)
        : m_database(database)
        , m_folder(folder)
        , m_task(task)
    {
    }

    Result<int> run()
    {
        const Logbook logbook = readLogbook(m_database, OriginSet::all());
        // The state goes first, so that an export that was cut short can be made again in the same place.
        return checkFolder()
            .and_then([&] { return makePrivateFolder(); })
            .and_then([&] {
                return save(exportStateName, writeExportState(exportStateOf(m_database, logbook, m_recordings)));
            })
            .and_then([&] { return save("activities.csv", activityListOf(logbook)); })
            .and_then([&] {
                return m_wellness.empty() ? Result<>()
                                          : save(exportedWellnessName, formats::table::writeWellnessTable(m_wellness));
            })
            .and_then([&] { return saveOriginals(); })
            .map([&] { return static_cast<int>(logbook.entries.size()); });
    }

private:
    [[nodiscard]] Result<> checkFolder() const
    {
        if (m_folder.exists() && !m_folder.isEmpty() && !m_folder.exists(exportStateName)) {
            return fail(ErrorCode::Io,
                        tr("The folder %1 holds other files. Choose an empty one.").arg(m_folder.path()));
        }
        // It may be the only copy of another database. What stayed of it would also come back with the next import.
        if (isOfAnotherDatabase() || (m_wellness.empty() && m_folder.exists(exportedWellnessName)) ||
            holdsOtherOriginals()) {
            return fail(ErrorCode::Io, tr("The export in %1 holds what this database does not, and was left as it is. "
                                          "Choose an empty folder.")
                                           .arg(m_folder.path()));
        }
        return {};
    }

    [[nodiscard]] bool isOfAnotherDatabase() const
    {
        QFile file(m_folder.filePath(exportStateName));
        return file.open(QIODevice::ReadOnly) &&
               readExportState(file.readAll()).map(&ExportState::identity) != identityOf(m_database);
    }

    [[nodiscard]] bool holdsOtherOriginals() const
    {
        // The time in a name may be on this computer's clock, so only the hash after it tells.
        const auto endOf = [](const QString& name) { return name.section(u'-', -1); };
        QSet<QString> own;
        for (const auto& [name, hash] : m_originals) {
            own << endOf(name);
        }
        return !std::ranges::all_of(m_originalsFolder.entryList(QDir::Files),
                                    [&](const QString& name) { return own.contains(endOf(name)); });
    }

    [[nodiscard]] Result<> makePrivateFolder() const
    {
        const bool isNew = !m_folder.exists();
        return makeFolder(m_folder.path()).map([&] {
            if (isNew) {
                QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            }
        });
    }

    [[nodiscard]] Result<> save(const QString& name, const QByteArray& bytes, const ByteSource& rest = {}) const
    {
        return saveFile(m_folder.filePath(name), bytes, Saving::Lasting, rest);
    }

    /// An export may be the rescue from a damaged database, so one bad original does not stop the others.
    [[nodiscard]] Result<> saveOriginals() const
    {
        Result<> saved = makeFolder(m_originalsFolder.path());
        int damaged = 0;
        for (int done = 0; const auto& original : m_originals) {
            if (!saved) {
                return saved;
            }
            if (m_task.stop.stop_requested()) {
                return fail(ErrorCode::Cancelled, tr("The export was cancelled, and is not complete."));
            }
            m_task.report({tr("Exporting"), ++done, static_cast<int>(m_originals.size())});
            saved = guarded([&] {
                const auto [bytes, rest] = openOriginal(m_database, original.second);
                return save(m_originalsFolder.filePath(original.first), bytes, rest);
            });
            if (!saved && saved.error().code == ErrorCode::Damaged) {
                ++damaged;
                saved = {};
            }
        }
        if (saved && damaged > 0) {
            return fail(ErrorCode::Damaged,
                        tr("All was exported except %n damaged file(s) in the database.", nullptr, damaged));
        }
        return saved;
    }

    Database& m_database;
    QDir m_folder;
    const Task& m_task;
    QDir m_originalsFolder{m_folder.filePath(QStringLiteral("originals"))};
    Transaction m_oneState{m_database, Transaction::Mode::Read};
    std::vector<StoredRecording> m_recordings = allRecordings(m_database);
    std::map<QString, QByteArray> m_originals = originalsOf(m_database, m_recordings);
    std::vector<WellnessDay> m_wellness = loadWellness(m_database, OriginSet::all());
};

} // namespace

Result<int> exportTo(Database& database, const QString& folder, const Task& task)
{
    return guarded([&] {
        return refreshStaleFigures(database, task).and_then([&] {
            return Exporter(database, QFileInfo(folder).absoluteFilePath(), task).run();
        });
    });
}

} // namespace debrief
