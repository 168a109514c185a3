#include "services/athlete/CorrectedRecordings.h"

#include "analysis/samples/Measure.h"
#include "domain/Json.h"
#include "formats/Crop.h"
#include "formats/Formats.h"
#include "formats/SportWords.h"
#include "store/CorrectedMeasurements.h"
#include "store/Originals.h"

namespace debrief {
namespace {

QByteArray signatureOf(const Workout& workout)
{
    const WorkoutEdits& edits = workout.edits;
    return workout.recording.originalHash + bytesOf({workout.recording.part, analysisVersion, edits.sport,
                                                     edits.distanceKm, edits.cropStartUnixS, edits.cropEndUnixS});
}

} // namespace

ValueRange keptRangeS(const ActivitySummary& recorded, const WorkoutEdits& edits)
{
    const auto startUnixS = static_cast<double>(recorded.startUnixS);
    const ValueRange keptS{std::max(edits.cropStartUnixS.value_or(startUnixS) - startUnixS, 0.0),
                           std::min(edits.cropEndUnixS.value_or(HUGE_VAL) - startUnixS, recorded.elapsedS)};
    return keptS.low < keptS.high ? keptS : ValueRange{0, recorded.elapsedS};
}

Result<std::optional<Activity>> readCorrected(Database& database, const Recording& recording, const WorkoutEdits& edits)
{
    const auto [bytes, rest] = openOriginal(database, recording.originalHash);
    Result<FileContents> contents = readFoundFile({.bytes = bytes, .rest = rest}, {.sport = edits.sport});
    // A service's summary is of no format that can be imported.
    if (!contents && contents.error().code != ErrorCode::Unsupported) {
        return fail(contents.error());
    }
    if (!contents || recording.part >= std::ssize(contents->activities)) {
        return std::nullopt;
    }
    Activity& activity = contents->activities[recording.part];
    if (const ValueRange keptS = keptRangeS(recording.summary, edits);
        keptS.low > 0 || keptS.high < recording.summary.elapsedS) {
        formats::crop(activity, keptS);
    }
    if (edits.distanceKm) {
        formats::scaleToDistance(activity, *edits.distanceKm * metresPerKm);
    }
    return std::move(activity);
}

std::vector<Workout> Corrector::corrected(std::vector<Workout> workouts)
{
    for (Workout& workout : workouts) {
        const WorkoutEdits& edits = workout.edits;
        if (edits.altersSamples()) {
            // These may be a copy's.
            Figures& figures = workout.recording.figures;
            const std::pair borrowed(figures.rating, figures.isMotorAssisted);
            measureAgain(workout);
            std::tie(figures.rating, figures.isMotorAssisted) = borrowed;
        }
        ActivitySummary& summary = workout.recording.summary;
        if (edits.sport && edits.sport != summary.sport) {
            summary.sport = *edits.sport;
            summary.surface = surfaceFor(summary.sport, summary.surface);
        }
        if (edits.distanceKm) {
            summary.distanceM = *edits.distanceKm * metresPerKm;
        }
        if (!edits.name.isEmpty()) {
            summary.name = formats::cleanName(edits.name);
        }
    }
    return workouts;
}

void Corrector::measureAgain(Workout& workout)
{
    const QByteArray signature = signatureOf(workout);
    if (auto cached = loadMeasurement(m_database, workout, signature)) {
        workout.recording = std::move(*cached);
        return;
    }
    // One damaged original must not keep the whole log from opening: its totals are corrected all the same.
    const auto activity = guarded([&] { return readCorrected(m_database, workout.recording, workout.edits); });
    if (!activity || !*activity) {
        return;
    }
    ActivitySummary& summary = workout.recording.summary;
    const ActivitySummary stored = std::exchange(summary, (*activity)->summary);
    summary.name = stored.name;
    summary.utcOffsetS = stored.utcOffsetS;
    workout.recording.figures = measure(**activity);
    m_measured.emplace_back(workout, signature);
}

void Corrector::keepMeasurements()
{
    if (m_measured.empty()) {
        return;
    }
    std::ignore = guarded([&]() -> Result<> {
        Transaction transaction(m_database, Transaction::Mode::Upkeep);
        for (const auto& [workout, signature] : m_measured) {
            storeMeasurement(m_database, workout, signature);
        }
        transaction.commit();
        return {};
    });
}

} // namespace debrief
