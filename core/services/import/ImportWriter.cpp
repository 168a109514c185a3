#include "services/import/ImportWriter.h"

#include "services/import/Merge.h"
#include "store/Recordings.h"
#include "store/StoredRemarks.h"
#include "store/WellnessDays.h"
#include "store/Workouts.h"

#include <algorithm>

namespace debrief {
namespace {

bool liesInGarminExport(const QString& name)
{
    return name.contains(u"DI_CONNECT/") || name.contains(u"UploadedFiles_");
}

/// A file that came both by hand and by a sync has the service's title, and stays when its data is deleted.
void reconcileOrigin(Database& database, const Recording& recording)
{
    if (recording.origin != Origin::Intervals) {
        changeOrigin(database, recording.originalHash, Origin::Intervals, recording.origin);
    }
    if (recording.origin != Origin::Garmin && recording.origin != Origin::Intervals) {
        changeOrigin(database, recording.originalHash, Origin::Garmin, recording.origin);
    } else if (!recording.summary.name.isEmpty()) {
        renameRecording(database, recording.originalHash, recording.part, recording.summary.name);
    }
}

class FileWriter {
public:
    FileWriter(Database& database, const PreparedFile& file, ImportReport& report, const Checkpoint& checkpoint)
        : m_database(database)
        , m_file(file)
        , m_report(report)
        , m_checkpoint(checkpoint)
    {
    }

    void store()
    {
        if (!m_file.recordings.empty() && !insertOriginal(m_database, m_file.original)) {
            reconcileOrigin(m_database, m_file.recordings.front());
            for (const Recording& recording : m_file.recordings) {
                count(recording, Merged::AsCopy);
            }
            return;
        }
        if (!std::ranges::all_of(m_file.recordings, [this](const Recording& each) { return merge(each); }) ||
            !std::ranges::all_of(m_file.rows, [this](const PreparedRow& row) { return mayGoOn() && storeRow(row); })) {
            return;
        }
        if (m_file.wellnessOriginal) {
            insertOriginal(m_database, m_file.original);
            markWellnessOriginal(m_database, *m_file.wellnessOriginal);
        }
        mergeWellness(m_database, m_file.wellness, m_file.wellnessAge);
        for (const WellnessDay& day : m_file.wellness) {
            countValues(day);
        }
        note(m_report.warnings, m_file.warnings);
        note(m_report.notes, m_file.notes);
    }

private:
    void count(const Recording& recording, Merged merged)
    {
        m_report.workoutDays.insert(localTime(recording.summary.startUnixS, recording.summary.utcOffsetS).date());
        const auto place = placeOfRecording(m_database, recording);
        const bool isRepeat = place && !m_report.countedWorkouts.insert(place->workoutId).second;
        if (merged == Merged::AsNew) {
            ++m_report.added;
        } else if (!isRepeat || !place->isListedByService) {
            ++m_report.known;
        }
    }

    void countValues(const WellnessDay& day)
    {
        m_report.wellnessDays.insert(day.day);
        for (const WellnessField field : allOf<WellnessField>()) {
            if (day[field]) {
                m_report.daysWithValue[field].insert(day.day);
            }
        }
    }

    void keepRemarks(const QByteArray& hash, const ServiceRemarks& remarks)
    {
        storeRemarks(m_database, hash, remarks);
        RemarkCounts& counts = m_report.remarkCounts;
        counts.titles += remarks.title.isEmpty() ? 0 : 1;
        counts.notes += remarks.note.isEmpty() ? 0 : 1;
        counts.shoes += remarks.shoe.isEmpty() ? 0 : 1;
        counts.races += remarks.isRace ? 1 : 0;
    }

    bool mayGoOn()
    {
        constexpr int rowsBetweenCheckpoints = 500;
        return ++m_rowCount % rowsBetweenCheckpoints != 0 || !m_checkpoint || m_checkpoint();
    }

    /// Returns whether the file may go on.
    bool merge(const Recording& recording)
    {
        const Result<Merged> merged = mergeRecording(m_database, recording);
        if (merged) {
            count(recording, *merged);
            return true;
        }
        if (recordingsOfOriginal(m_database, recording.originalHash).empty()) {
            deleteOriginal(m_database, recording.originalHash);
        }
        note(m_report.failed, {merged.error().message});
        return false;
    }

    /// A row that is read again in other units or another order of dates corrects the earlier reading, and an entry
    /// that was changed at its service replaces the earlier one. A row out of Debrief's own export does neither.
    bool storeRow(const PreparedRow& row)
    {
        const std::vector<QByteArray> misread = sameRowInOtherUnits(m_database, row.recording);
        const QByteArrayList outdated =
            row.remarks ? otherVersionsOf(m_database, row.original.hash, *row.remarks) : QByteArrayList();
        const bool givesWay = (m_file.hasDoubtfulUnits && (!misread.empty() || !outdated.isEmpty())) ||
                              (!outdated.isEmpty() && hasFullerVersion(m_database, *row.remarks));
        if (givesWay || !insertOriginal(m_database, row.original)) {
            reconcileOrigin(m_database, row.recording);
            count(row.recording, Merged::AsCopy);
            return true;
        }
        if (!merge(row.recording)) {
            return false;
        }
        if (row.remarks) {
            keepRemarks(row.original.hash, *row.remarks);
        }
        for (const QByteArray& hash : misread) {
            deleteOriginal(m_database, hash);
        }
        for (const QByteArray& hash : row.misdatedHashes + outdated) {
            dropMisdated(hash, row.original.hash);
        }
        return true;
    }

    /// What the athlete said about a workout moves to its true date, unless a file confirms the other.
    void dropMisdated(const QByteArray& misdatedHash, const QByteArray& trueHash)
    {
        for (const auto& [id, recording] : recordingsOfOriginal(m_database, misdatedHash)) {
            const WorkoutId trueId = recordingsOfOriginal(m_database, trueHash).front().workoutId;
            if (id != trueId && recordingsOfWorkout(m_database, id).size() == 1) {
                joinWorkouts(m_database, trueId, id);
            }
            deleteOriginal(m_database, misdatedHash);
        }
    }

    void note(std::vector<FileNote>& notes, const QStringList& messages) const
    {
        for (const QString& message : messages) {
            notes.push_back({m_file.name, message});
        }
    }

    Database& m_database;
    const PreparedFile& m_file;
    ImportReport& m_report;
    const Checkpoint& m_checkpoint;
    int m_rowCount = 0;
};

} // namespace

void storeFile(Database& database, const PreparedFile& file, ImportReport& report, const Checkpoint& checkpoint)
{
    if (file.error && file.error->code == ErrorCode::Cancelled) {
        return;
    }
    if (file.error) {
        report.failed.push_back({file.name, file.error->message});
        if (file.isTooEarly || file.error->code == ErrorCode::Io || file.error->code == ErrorCode::NotFound) {
            report.worthRetrying << file.name;
        }
    } else if (file.question) {
        report.questions.push_back({file.name, *file.question});
    } else if (!file.recordings.empty() || !file.rows.empty() || !file.wellness.empty()) {
        FileWriter(database, file, report, checkpoint).store();
    } else if (liesInGarminExport(file.name)) {
        ++report.otherGarminFiles;
    } else {
        report.skipped.push_back({file.name, file.skipReason});
    }
}

} // namespace debrief
