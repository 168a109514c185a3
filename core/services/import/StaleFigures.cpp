#include "services/import/StaleFigures.h"

#include "analysis/samples/Measure.h"
#include "services/import/PreparedFile.h"
#include "store/Recordings.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <future>

namespace debrief {
namespace {

// A batch is one transaction. These bound the memory in use, and what an interruption loses.
constexpr std::size_t originalsPerRebuild = 32;
constexpr qsizetype bytesPerRebuild = qsizetype{16} << 20;

/// By part. Empty if it no longer reads.
std::vector<Recording> readAgain(const OpenedOriginal& original, const QByteArray& hash)
{
    const Result<FileContents> contents = readFoundFile({.bytes = original.bytes, .rest = original.rest});
    if (!contents) {
        return {};
    }
    if (contents->listed.size() == 1) {
        return {
            prepareRow(contents->listed.front(), contents->format, contents->origin.value_or(Origin::File)).recording};
    }
    return recordingsFrom(*contents, hash, Origin::File);
}

void takeFreshReading(Recording& stored, const Recording& fresh)
{
    const ActivitySummary before = std::exchange(stored.summary, fresh.summary);
    // A title may have come from Garmin's list, and not be in the file.
    if (!before.name.isEmpty()) {
        stored.summary.name = before.name;
    }
    // A table has no zone and is read in this computer's, which may have changed since the import.
    if (stored.origin == Origin::Table) {
        stored.summary.startUnixS = before.startUnixS;
        stored.summary.utcOffsetS = before.utcOffsetS;
    }
    stored.figures = fresh.figures;
    stored.richness = fresh.richness;
}

/// Decodes one batch on all cores while the one before is stored.
class Rebuild {
public:
    Rebuild(Database& database, StaleBy test)
        : m_database(database)
        , m_stale(staleOriginals(database, analysisVersion, test))
    {
    }

    ~Rebuild() { m_decoders.clear(); }

    Rebuild(const Rebuild&) = delete;
    Rebuild& operator=(const Rebuild&) = delete;

    Result<> run(const Task& task)
    {
        Progress progress{.label = QCoreApplication::translate("Rebuild", "Updating workouts"),
                          .total = static_cast<int>(m_stale.size())};
        for (std::vector<Rereading> next = startBatch(); !next.empty();) {
            task.report(progress);
            if (task.stop.stop_requested()) {
                return fail(ErrorCode::Cancelled,
                            QCoreApplication::translate("Rebuild", "Updating your workouts was cancelled."));
            }
            std::vector<Rereading> batch = std::exchange(next, startBatch());
            store(batch);
            progress.done += static_cast<int>(batch.size());
        }
        if (progress.total > 0) {
            task.report(progress);
        }
        return {};
    }

private:
    struct Rereading {
        QByteArray hash;
        std::future<std::vector<Recording>> recordings;
    };

    /// Empty if it is damaged. Any other failure may pass, so it ends the rebuild and leaves the figures stale.
    [[nodiscard]] OpenedOriginal originalOf(const QByteArray& hash) const
    {
        try {
            return openOriginal(m_database, hash);
        } catch (const StoreFailure& failure) {
            if (failure.error().code != ErrorCode::Damaged) {
                throw;
            }
            return {};
        }
    }

    std::vector<Rereading> startBatch()
    {
        std::vector<Rereading> batch;
        qsizetype batchBytes = 0;
        while (m_startedCount < m_stale.size() && batch.size() < originalsPerRebuild && batchBytes < bytesPerRebuild) {
            const QByteArray& hash = m_stale[m_startedCount++];
            OpenedOriginal loaded = originalOf(hash);
            batchBytes += loaded.rest ? bytesPerRebuild : loaded.bytes.size();
            const auto decode = std::make_shared<std::packaged_task<std::vector<Recording>()>>(
                [original = std::move(loaded), hash]() mutable {
                    return readAgain(std::exchange(original, {}), hash);
                });
            batch.push_back({hash, decode->get_future()});
            m_decoders.start([decode] { (*decode)(); });
        }
        return batch;
    }

    void store(std::vector<Rereading>& batch)
    {
        // Before the transaction, so that other writers do not wait for the decoding too.
        for (const Rereading& each : batch) {
            each.recordings.wait();
        }
        Transaction transaction(m_database, Transaction::Mode::Upkeep);
        if (!m_database.isInMemory() && hasNewerFigures(m_database, analysisVersion)) {
            throw StoreFailure({ErrorCode::Unsupported,
                                QCoreApplication::translate(
                                    "Rebuild", "A newer version of Debrief has used this database. Update Debrief.")});
        }
        for (Rereading& each : batch) {
            const std::vector<Recording> fresh = each.recordings.get();
            for (auto& [workoutId, recording] : recordingsOfOriginal(m_database, each.hash)) {
                if (recording.part < std::ssize(fresh)) {
                    takeFreshReading(recording, fresh[recording.part]);
                } else {
                    recording.figures = figuresAsStored(m_database, recording.id);
                }
                saveRecording(m_database, workoutId, recording, analysisVersion);
            }
        }
        transaction.commit();
    }

    Database& m_database;
    std::vector<QByteArray> m_stale;
    std::size_t m_startedCount = 0;
    QThreadPool m_decoders;
};

} // namespace

Result<> refreshStaleFigures(Database& database, const Task& task, StaleBy test)
{
    const auto rebuild = [&] { return guarded([&] { return Rebuild(database, test).run(task); }); };
    return guarded([&] {
        database.followFile();
        Result<> rebuilt = rebuild();
        if (!rebuilt && !database.isInMemory() &&
            (rebuilt.error().code == ErrorCode::Io || rebuilt.error().code == ErrorCode::Unsupported)) {
            database.continueInMemory(rebuilt.error());
            return rebuild();
        }
        return rebuilt;
    });
}

} // namespace debrief
