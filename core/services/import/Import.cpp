#include "services/import/Import.h"

#include "formats/Limits.h"
#include "formats/export/ExportState.h"
#include "formats/table/Tables.h"
#include "services/backup/ExportRestore.h"
#include "services/backup/ExportedActivityList.h"
#include "services/import/HealthImport.h"
#include "services/import/ImportWriter.h"
#include "store/Identity.h"
#include "store/Profiles.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QThreadPool>

#include <future>

namespace debrief {
namespace {

// A batch is one transaction. These bound the memory in use, and how long another writer waits.
constexpr qsizetype filesPerCore = 10;
constexpr qsizetype mostFilesPerBatch = 48;
constexpr qsizetype bytesPerBatch = qsizetype{16} << 20;

/// Decodes one batch on all cores while the one before is stored and the one after is read.
class ImportPipeline {
public:
    ImportPipeline(Database& database, ImportReport& report, std::stop_token stop,
                   std::function<PreparedFile(const FoundFile&)> prepare)
        : m_database(database)
        , m_report(report)
        , m_stop(std::move(stop))
        , m_prepare(std::move(prepare))
    {
    }

    ~ImportPipeline()
    {
        m_decoders.clear();
        m_decoders.waitForDone();
    }

    ImportPipeline(const ImportPipeline&) = delete;
    ImportPipeline& operator=(const ImportPipeline&) = delete;

    void add(FoundFile file)
    {
        if (file.bytes && isExportState(*file.bytes)) {
            holdExportState(std::move(file));
            return;
        }
        if (file.bytes && isExportedActivityList(*file.bytes)) {
            m_activityLists << file.name;
            return;
        }
        // Parsed, JSON takes about eight times its size, so large files of it must not be read side by side.
        const int weight = file.name.endsWith(u".json", Qt::CaseInsensitive) ? 8 : 1;
        m_waitingBytes += file.bytes ? weight * file.bytes->size() : 0;
        // A stream ends with this call, however that ends, so nothing else may be stored while it is read.
        const bool isStream = file.rest != nullptr;
        if (isStream) {
            flush();
        }
        m_waiting.push_back(std::move(file));
        if (isStream) {
            flush();
        } else if (m_waiting.size() >= m_filesPerBatch || m_waitingBytes >= bytesPerBatch) {
            advance();
        }
    }

    void finish()
    {
        flush();
        // An export's notes and marks need its workouts to be here.
        for (const FoundFile& file : m_exportStates) {
            const Result<int> missing =
                restoreExportState(m_database, *file.bytes, m_wasEmpty && m_exportStates.size() == 1);
            if (!missing) {
                m_report.failed.push_back({file.name, missing.error().message});
            } else if (*missing > 0) {
                m_report.warnings.push_back(
                    {file.name, QCoreApplication::translate(
                                    "Import", "The files of %n workout(s) that this export lists did not come with it.",
                                    nullptr, *missing)});
            }
        }
        for (const QString& name : m_exportStates.empty() ? m_activityLists : QStringList()) {
            m_report.skipped.push_back({name, QCoreApplication::translate(
                                                  "Import", "This list is for spreadsheets. Import the whole folder of "
                                                            "the export to get its workouts back.")});
        }
    }

private:
    void holdExportState(FoundFile file)
    {
        if (m_exportStateBytes + file.bytes->size() > maxJsonBytes) {
            m_report.failed.push_back(
                {file.name, QCoreApplication::translate(
                                "Import", "The settings and notes of the exports in one import may hold up to %1 MB.")
                                .arg(maxJsonBytes / bytesPerMebibyte)});
            return;
        }
        m_exportStateBytes += file.bytes->size();
        m_exportStates.push_back(std::move(file));
    }

    void flush()
    {
        advance();
        advance();
    }

    void advance()
    {
        std::vector<std::future<PreparedFile>> decoded = std::exchange(m_decoding, {});
        std::ranges::for_each(decoded, &std::future<PreparedFile>::wait);
        for (FoundFile& waiting : std::exchange(m_waiting, {})) {
            const auto decode = std::make_shared<std::packaged_task<PreparedFile()>>(
                [this, file = std::move(waiting)]() mutable { return m_prepare(std::exchange(file, {})); });
            m_decoding.push_back(decode->get_future());
            m_decoders.start([decode] { (*decode)(); });
        }
        m_waitingBytes = 0;
        if (decoded.empty()) {
            return;
        }
        std::optional<Transaction> transaction(std::in_place, m_database, Transaction::Mode::Write);
        const Checkpoint checkpoint = [&] {
            transaction->commit();
            transaction.emplace(m_database, Transaction::Mode::Write);
            return !m_stop.stop_requested();
        };
        for (std::future<PreparedFile>& file : decoded) {
            storeFile(m_database, file.get(), m_report, checkpoint);
        }
        transaction->commit();
    }

    Database& m_database;
    ImportReport& m_report;
    std::stop_token m_stop;
    bool m_wasEmpty = holdsNoTraining(m_database);
    std::function<PreparedFile(const FoundFile&)> m_prepare;
    QList<FoundFile> m_waiting;
    qsizetype m_waitingBytes = 0;
    std::vector<FoundFile> m_exportStates;
    qsizetype m_exportStateBytes = 0;
    QStringList m_activityLists;
    std::vector<std::future<PreparedFile>> m_decoding;
    QThreadPool m_decoders;
    qsizetype m_filesPerBatch = std::min(filesPerCore * m_decoders.maxThreadCount(), mostFilesPerBatch);
};

/// Another table in a folder or an export is nobody's fault; one that the athlete named was meant to be read.
void insistOnTable(PreparedFile& file, const QByteArray& bytes)
{
    if (!file.isOfUnknownFormat) {
        return;
    }
    const bool isCsv = file.name.endsWith(u".csv", Qt::CaseInsensitive);
    if (isSpreadsheet(file.name) || (isCsv && bytes.isEmpty())) {
        file.error = {ErrorCode::Unsupported, file.skipReason};
    } else if (isCsv && !formats::table::isReadableText(bytes)) {
        file.error = {ErrorCode::Unsupported, formats::table::notUtf8Advice()};
    } else if (isCsv) {
        file.error = {ErrorCode::Unsupported,
                      QCoreApplication::translate(
                          "Import", "The file has no header of a table that Debrief reads: Garmin's activities (with "
                                    "Activity Type, Date and Time) or sleep, Oura's sleep or trends, Strava's "
                                    "activities, Whoop's cycles, sleeps or workouts, or wellness.csv "
                                    "(with date).")};
    }
}

/// Devices and services name a recording by its date or a rising number. Tables keep their order, as a later one may
/// correct an earlier.
void sortNewestFirst(QStringList& files)
{
    const auto others = std::stable_partition(files.begin(), files.end(), [](const QString& file) {
        static const QRegularExpression recording(QStringLiteral(R"(\.(fit|tcx|gpx)(\.gz)?$)"),
                                                  QRegularExpression::CaseInsensitiveOption);
        return file.contains(recording);
    });
    std::stable_sort(files.begin(), others, [](const QString& one, const QString& other) {
        return one.size() != other.size() ? one.size() > other.size() : one > other;
    });
}

} // namespace

Result<ImportReport> importPaths(Database& database, const QStringList& paths, const Task& task,
                                 const ImportOptions& options)
{
    return guarded([&]() -> Result<ImportReport> {
        Progress progress{.label = QCoreApplication::translate("Import", "Importing files")};
        task.report(progress);
        QStringList files = listFiles(paths, task.stop);
        // Closing a file drops every lock that this process holds on it, SQLite's among them.
        QStringList ownFiles;
        for (const char* ending : {"", "-wal", "-shm", "-journal", "-secrets"}) {
            ownFiles << QFileInfo(database.path()).canonicalFilePath() + QLatin1String(ending);
        }
        files.removeIf([&](const QString& file) { return ownFiles.contains(QFileInfo(file).canonicalFilePath()); });

        if (options.takesNewestFirst) {
            sortNewestFirst(files);
        }
        ImportReport report;
        const QDateTime now = options.clock();
        ReadOptions table{.units = options.units, .dateOrder = options.dateOrder};
        if (!options.asksForUnits) {
            table.fallbackUnits = loadProfile(database).preferences.units;
        }
        const QSet<QString> named(paths.begin(), paths.end());
        ImportPipeline pipeline(database, report, task.stop, [&](const FoundFile& file) {
            PreparedFile prepared = prepareFile(file, Origin::File, table, now);
            if (!options.isUnattended && named.contains(file.name)) {
                insistOnTable(prepared, file.bytes.value_or(QByteArray()));
            }
            return prepared;
        });
        HealthImport health(task, report, [&](FoundFile file) { pipeline.add(std::move(file)); });
        for (qsizetype i = 0; i < files.size() && !task.stop.stop_requested(); ++i) {
            // An archive does not say beforehand how many files it holds, so a lone one has no total.
            unpackFile(files[i], task.stop, [&](FoundFile file) {
                health.add(std::move(file));
                progress.done = files.size() > 1 ? static_cast<int>(i) + 1 : progress.done + 1;
                progress.total = files.size() > 1 ? static_cast<int>(files.size()) : 0;
                task.report(progress);
            });
        }
        health.finish();
        pipeline.finish();
        for (ImportQuestion& question : report.questions) {
            question.path = *std::ranges::find_if(std::as_const(files), [&](const QString& path) {
                return question.file == path || question.file.startsWith(path + u'/');
            });
        }
        report.wasCancelled = task.stop.stop_requested();
        return report;
    });
}

} // namespace debrief
