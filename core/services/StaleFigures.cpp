#include "services/StaleFigures.h"

#include "analysis/Measure.h"
#include "services/Preparation.h"
#include "store/Recordings.h"

namespace debrief {
namespace {

void takeFreshReading(Recording& stored, const Recording& fresh)
{
    // A title may have come from Garmin's list, and not be in the file.
    const QString title = stored.summary.name.isEmpty() ? fresh.summary.name : stored.summary.name;
    stored.summary = fresh.summary;
    stored.summary.name = title;
    stored.figures = fresh.figures;
    stored.richness = fresh.richness;
}

} // namespace

void refreshStaleFigures(Database& database)
{
    for (const QByteArray& hash : staleOriginals(database, analysisVersion)) {
        // An original that no longer reads, or that has totals alone, leaves its workout with the totals that it has.
        const auto contents = guarded([&] { return readContents(loadOriginal(database, hash)); });
        const auto fresh = contents ? recordingsFrom(*contents, hash, Origin::File) : std::vector<Recording>{};

        Transaction transaction(database, Transaction::Mode::Write);
        for (auto& [workoutId, recording] : recordingsOfOriginal(database, hash)) {
            if (contents && contents->listed.size() == 1) {
                recording.figures =
                    prepareRow(contents->listed[0], contents->format, recording.origin).recording.figures;
            } else if (recording.part < std::ssize(fresh)) {
                takeFreshReading(recording, fresh[recording.part]);
            }
            saveRecording(database, workoutId, recording, analysisVersion);
        }
        transaction.commit();
    }
}

} // namespace debrief
