#include "services/import/PreparedFile.h"

#include "analysis/logbook/Copies.h"
#include "analysis/samples/Measure.h"
#include "formats/Totals.h"
#include "services/backup/OriginalNames.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace debrief {
namespace {

/// A photo beside the workouts is nobody's fault; a ".fit" that is none is.
bool claimsKnownFormat(const QString& name)
{
    const QStringList suffixes{"fit", "tcx", "gpx", "zip", "gz", "tar", "tgz"};
    return suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

/// A file made from another loses something: TCX the timer's events and the zone, GPX the timer and the laps too.
constexpr double fidelityOf(FileFormat format)
{
    // Health has other devices' workouts at second hand, and its own with more than their bare routes.
    if (format == FileFormat::AppleWorkout) {
        return 0.8;
    }
    const bool lacksEvents = format == FileFormat::Tcx || format == FileFormat::PolarJson;
    return format == FileFormat::Gpx ? 0.75 : lacksEvents ? 0.9 : format == FileFormat::Csv ? 0.95 : 1;
}

/// Strava's totals are worked out anew from a device's, and Whoop's mostly from the pulse alone.
constexpr double trustInRowsOf(Origin origin)
{
    return origin == Origin::WhoopFile ? 0.1 : origin == Origin::StravaFile ? 0.7 : 1;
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
        file.isTooEarly = true;
    } else {
        file.warnings << message;
    }
}

/// A file that streams is packed as its reader takes it.
std::shared_ptr<OriginalPacker> packAsRead(FoundFile& file)
{
    if (!file.rest) {
        return nullptr;
    }
    auto packer = std::make_shared<OriginalPacker>();
    packer->add(*file.bytes);
    file.rest = [packer, rest = std::move(file.rest)] {
        return rest().map([&](const QByteArray& block) {
            packer->add(block);
            return block;
        });
    };
    return packer;
}

} // namespace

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

PreparedRow prepareRow(const ListedActivity& activity, FileFormat format, Origin origin)
{
    PreparedRow row{.original = packOriginal(activity.original, format), .remarks = activity.remarks};
    row.recording = {.origin = origin,
                     .originalHash = row.original.hash,
                     .richness = richnessOfTotals(activity.summary) * fidelityOf(format) * trustInRowsOf(origin),
                     .summary = activity.summary};
    row.recording.figures.normalizedPowerW = activity.normalizedPowerW;
    row.recording.figures.avgGroundContactMs = activity.avgGroundContactMs;
    row.recording.figures.isMotorAssisted = activity.isMotorAssisted;
    row.recording.figures.rating = activity.rating;
    for (const QByteArray& bytes : activity.misdatedOriginals) {
        row.misdatedHashes << hashOfOriginal(bytes);
    }
    return row;
}

PreparedFile prepareFile(FoundFile file, Origin origin, const ReadOptions& options, const QDateTime& now)
{
    const std::shared_ptr<OriginalPacker> packer = packAsRead(file);
    const std::optional<ReadOptions> exported = optionsOfWellnessOriginal(file.name);
    const ReadOptions& told = exported ? *exported : options;
    Result<FileContents> contents = readFoundFile(file, told);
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
                          // An export's wellness.csv has the last word, in whichever order its files come.
                          .wellnessAge = exported ? WellnessAge::Earlier : WellnessAge::Later,
                          .notes = contents->notes,
                          .question = contents->question,
                          .hasDoubtfulUnits = contents->hasDoubtfulUnits,
                          .isFromAccountExport = contents->format == FileFormat::GarminJson};
    const bool keepsWellness = !prepared.wellness.empty() && !contents->isWellnessOfExport;
    if (!contents->activities.empty() || keepsWellness) {
        prepared.original = packer ? packer->finish(contents->format) : packOriginal(*file.bytes, contents->format);
        prepared.recordings = recordingsFrom(*contents, prepared.original.hash, contents->origin.value_or(origin));
    }
    if (contents->activities.empty() && keepsWellness) {
        prepared.wellnessOriginal = {
            prepared.original.hash, std::ranges::max(prepared.wellness, {}, &WellnessDay::day).day,
            told.dateOrder && contents->format == FileFormat::Csv ? keyOf(*told.dateOrder) : ""};
    }
    const Origin summaryOrigin = origin == Origin::Garmin ? origin : Origin::GarminFile;
    const Origin rowOrigin =
        contents->format == FileFormat::Typed ? Origin::Typed : contents->origin.value_or(Origin::Table);
    for (const ListedActivity& activity : contents->listed) {
        prepared.rows.push_back(
            prepareRow(activity, contents->format, prepared.isFromAccountExport ? summaryOrigin : rowOrigin));
    }
    if (now.isValid()) {
        leaveOutTheFuture(prepared, now);
    }
    return prepared;
}

} // namespace debrief
