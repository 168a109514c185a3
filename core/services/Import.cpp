#include "services/Import.h"

#include "services/Intake.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QtConcurrentMap>

namespace debrief {
namespace {

// A batch is one transaction. These bound the memory in use, and how long another writer waits.
constexpr qsizetype filesPerBatch = 48;
constexpr qsizetype bytesPerBatch = qsizetype{16} << 20;

/// Decodes one batch on all cores while the one before is stored and the one after is read.
class ImportPipeline {
public:
    ImportPipeline(Database& database, ImportReport& report)
        : m_database(database)
        , m_report(report)
    {
    }

    ~ImportPipeline()
    {
        m_decoding.cancel();
        m_decoding.waitForFinished();
    }

    ImportPipeline(const ImportPipeline&) = delete;
    ImportPipeline& operator=(const ImportPipeline&) = delete;

    void add(FoundFile file)
    {
        m_waitingBytes += file.bytes ? file.bytes->size() : 0;
        m_waiting.push_back(std::move(file));
        if (m_waiting.size() >= filesPerBatch || m_waitingBytes >= bytesPerBatch) {
            advance();
        }
    }

    void finish()
    {
        advance();
        advance();
    }

private:
    void advance()
    {
        const QList<PreparedFile> decoded = m_decoding.results();
        m_waitingBytes = 0;
        m_decoding = QtConcurrent::mapped(std::exchange(m_waiting, {}),
                                          [](const FoundFile& file) { return prepareFile(file, Origin::File); });
        if (decoded.isEmpty()) {
            return;
        }
        Transaction transaction(m_database, Transaction::Mode::Write);
        for (const PreparedFile& file : decoded) {
            storeFile(m_database, file, m_report);
        }
        transaction.commit();
    }

    Database& m_database;
    ImportReport& m_report;
    QList<FoundFile> m_waiting;
    qsizetype m_waitingBytes = 0;
    QFuture<PreparedFile> m_decoding;
};

} // namespace

QString ImportReport::summary() const
{
    const QString text =
        wasCancelled ? QCoreApplication::translate(
                           "Import", "Cancelled. So far %1 added, %2 already known, %3 skipped, %4 failed.")
                     : QCoreApplication::translate("Import", "%1 added, %2 already known, %3 skipped, %4 failed.");
    return text.arg(added).arg(known).arg(skipped.size()).arg(failed.size());
}

Result<ImportReport> importPaths(Database& database, const QStringList& paths, const Task& task)
{
    return guarded([&]() -> Result<ImportReport> {
        Progress progress{.label = QCoreApplication::translate("Import", "Importing files")};
        task.report(progress);
        QStringList files = listFiles(paths, task.stop);
        // Closing a file drops every lock that this process holds on it, SQLite's among them.
        const QString databaseFile = QFileInfo(database.path()).canonicalFilePath();
        files.removeIf([&](const QString& file) {
            const QString path = QFileInfo(file).canonicalFilePath();
            return path == databaseFile || path.startsWith(databaseFile + QLatin1Char('-'));
        });

        ImportReport report;
        ImportPipeline pipeline(database, report);
        for (qsizetype i = 0; i < files.size() && !task.stop.stop_requested(); ++i) {
            // An archive does not say beforehand how many files it holds, so a lone one has no total.
            unpackFile(files[i], task.stop, [&](FoundFile file) {
                pipeline.add(std::move(file));
                progress.done = files.size() > 1 ? static_cast<int>(i) + 1 : progress.done + 1;
                progress.total = files.size() > 1 ? static_cast<int>(files.size()) : 0;
                task.report(progress);
            });
        }
        pipeline.finish();
        report.wasCancelled = task.stop.stop_requested();
        return report;
    });
}

} // namespace debrief
