#include "services/Intake.h"

#include "analysis/Copies.h"
#include "analysis/Measure.h"
#include "formats/Totals.h"
#include "services/Merge.h"
#include "store/Recordings.h"
#include "store/WellnessDays.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace debrief {
namespace {

/// A photo beside the workouts is nobody's fault; a ".fit" that is none is.
bool claimsKnownFormat(const QString& name)
{
    const QStringList suffixes{"fit", "tcx", "gpx", "zip", "gz"};
    return suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

bool liesInGarminExport(const QString& name)
{
    return name.contains(u"DI_CONNECT/") || name.contains(u"UploadedFiles_");
}

/// A file made from another loses something: TCX the timer's events and the zone, GPX the timer and the laps too.
constexpr double fidelityOf(FileFormat format)
{
    return format == FileFormat::Gpx ? 0.75 : format == FileFormat::Tcx ? 0.9 : format == FileFormat::Csv ? 0.95 : 1;
}

/// The laps of some TCX files count their pauses, and time that no sample backs must not outweigh the device's own
/// file.
double backedShare(const Activity& activity, FileFormat format)
{
    if (format != FileFormat::Tcx) {
        return 1;
    }
    double sampledS = 0;
    for (const formats::Stretch& stretch : formats::stretchesOf(activity.samples, activity.pauses)) {
        sampledS += stretch.timerS;
    }
    return std::clamp(sampledS / activity.summary.timerS, 0.5, 1.0);
}

std::vector<Recording> recordingsFrom(const FileContents& contents, const QByteArray& hash, Origin origin)
{
    std::vector<Recording> recordings;
    recordings.reserve(contents.activities.size());
    for (const Activity& activity : contents.activities) {
        recordings.push_back(
            {.origin = origin,
             .originalHash = hash,
             .part = static_cast<int>(recordings.size()),
             .richness = richnessOf(activity) * fidelityOf(contents.format) * backedShare(activity, contents.format),
             .summary = activity.summary,
             .figures = measure(activity)});
    }
    return recordings;
}

/// One workout dated ahead would be the newest for as long, and every card would speak of it.
void leaveOutTheFuture(PreparedFile& file, const QDateTime& now)
{
    const QDateTime latest = now.addDays(1);
    QDate example;
    const auto isAhead = [&](const Recording& recording) {
        const QDateTime start = localTime(recording.summary.startUnixS, recording.summary.utcOffsetS);
        example = start > latest ? start.date() : example;
        return start > latest;
    };
    // A file is stored whole or not at all, so that it can be imported when its day has come.
    if (std::ranges::any_of(file.recordings, isAhead)) {
        file.recordings.clear();
    }
    std::erase_if(file.rows, [&](const PreparedRow& row) { return isAhead(row.recording); });
    std::erase_if(file.wellness, [&](const WellnessDay& day) {
        example = day.day > latest.date() ? day.day : example;
        return day.day > latest.date();
    });
    if (!example.isValid()) {
        return;
    }
    const QString message =
        QCoreApplication::translate("Import", "The date %1 is in the future, so what bears such a date was left out. "
                                              "Check the clock of the device, and that of this computer.")
            .arg(example.toString(Qt::ISODate));
    if (file.recordings.empty() && file.rows.empty() && file.wellness.empty()) {
        file.error = {ErrorCode::Damaged, message};
    } else {
        file.warnings << message;
    }
}

/// Returns whether it is a new workout. A row that is read again in other units corrects the earlier reading, unless
/// those units are only a guess.
bool storeRow(Database& database, const PreparedRow& row, bool hasFallbackUnits)
{
    const std::vector<QByteArray> misread = row.recording.origin == Origin::Table
                                                ? sameRowInOtherUnits(database, row.recording)
                                                : std::vector<QByteArray>{};
    if ((hasFallbackUnits && !misread.empty()) || !insertOriginal(database, row.original)) {
        return false;
    }
    const bool isNew = mergeRecording(database, row.recording);
    for (const QByteArray& hash : misread) {
        deleteOriginal(database, hash);
    }
    return isNew;
}

void noteAll(std::vector<FileNote>& notes, const QString& file, const QStringList& messages)
{
    for (const QString& message : messages) {
        notes.push_back({file, message});
    }
}

} // namespace

PreparedRow prepareRow(const ListedActivity& activity, FileFormat format, Origin origin)
{
    PreparedRow row{.original = packOriginal(activity.original, QLatin1String(keyOf(format)))};
    row.recording = {.origin = origin,
                     .originalHash = row.original.hash,
                     .richness = richnessOfTotals(activity.summary) * fidelityOf(format),
                     .summary = activity.summary};
    row.recording.figures.normalizedPowerW = activity.normalizedPowerW;
    row.recording.figures.avgGroundContactMs = activity.avgGroundContactMs;
    return row;
}

PreparedFile prepareFile(const FoundFile& file, Origin origin, const TableOptions& options, const QDateTime& now)
{
    Result<FileContents> contents =
        file.bytes.and_then([&](const QByteArray& bytes) { return readContents(bytes, options); });
    if (!contents && contents.error().code == ErrorCode::Unsupported && !claimsKnownFormat(file.name)) {
        return {.name = file.name, .skipReason = contents.error().message, .isOfUnknownFormat = true};
    }
    if (!contents) {
        return {.name = file.name, .error = contents.error()};
    }
    PreparedFile prepared{.name = file.name,
                          .skipReason = contents->skipReason,
                          .warnings = contents->warnings,
                          .wellness = std::move(contents->wellness),
                          .notes = contents->notes,
                          .question = contents->question,
                          .hasFallbackUnits = contents->hasFallbackUnits,
                          .isFromAccountExport = contents->format == FileFormat::GarminJson};
    if (!contents->activities.empty()) {
        prepared.original = packOriginal(*file.bytes, QLatin1String(keyOf(contents->format)));
        prepared.recordings = recordingsFrom(*contents, prepared.original.hash, origin);
    }
    for (const ListedActivity& activity : contents->listed) {
        prepared.rows.push_back(
            prepareRow(activity, contents->format, prepared.isFromAccountExport ? Origin::Garmin : Origin::Table));
    }
    if (now.isValid()) {
        leaveOutTheFuture(prepared, now);
    }
    return prepared;
}

void storeFile(Database& database, const PreparedFile& file, ImportReport& report)
{
    if (file.error) {
        report.failed.push_back({file.name, file.error->message});
        return;
    }
    if (file.question) {
        report.questions.push_back({file.name, *file.question});
        return;
    }
    if (file.recordings.empty() && file.rows.empty() && file.wellness.empty()) {
        if (liesInGarminExport(file.name)) {
            ++report.otherGarminFiles;
        } else {
            report.skipped.push_back({file.name, file.skipReason});
        }
        return;
    }
    if (!file.recordings.empty() && !insertOriginal(database, file.original)) {
        report.known += static_cast<int>(file.recordings.size());
        return;
    }
    for (const Recording& recording : file.recordings) {
        ++(mergeRecording(database, recording) ? report.added : report.known);
    }
    for (const PreparedRow& row : file.rows) {
        ++(storeRow(database, row, file.hasFallbackUnits) ? report.added : report.known);
    }
    mergeWellness(database, file.wellness);
    for (const WellnessDay& day : file.wellness) {
        report.wellnessDays.insert(day.day);
    }
    if (file.isFromAccountExport && !file.wellness.empty()) {
        report.coverage.emplace(); // Counted when the import is over.
    }
    noteAll(report.warnings, file.name, file.warnings);
    noteAll(report.notes, file.name, file.notes);
}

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
                const QString title = std::exchange(recording.summary, fresh[recording.part].summary).name;
                if (recording.origin == Origin::Garmin) {
                    recording.summary.name = title; // It came from Garmin's list, and is not in the file.
                }
                recording.figures = fresh[recording.part].figures;
                // A recording of a whole multisport race stays behind its leg.
                recording.richness = std::copysign(fresh[recording.part].richness, recording.richness);
            }
            saveRecording(database, workoutId, recording, analysisVersion);
        }
        transaction.commit();
    }
}

} // namespace debrief
