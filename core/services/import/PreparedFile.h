#pragma once

#include "domain/Workout.h"
#include "formats/FileWalker.h"
#include "formats/Formats.h"
#include "store/Originals.h"
#include "store/WellnessDays.h"

// The slow half of a file's way into the store: decoding, measuring and packing. It needs no database, so it is done
// on any thread.
namespace debrief {

/// An activity of a list, which is its own original.
struct PreparedRow {
    PackedOriginal original;
    Recording recording;
    QByteArrayList misdatedHashes; ///< Of the originals that this one corrects, if they are stored.
    std::optional<ServiceRemarks> remarks;
};

struct PreparedFile {
    QString name;
    std::optional<Error> error;
    QString skipReason;
    QStringList warnings;
    PackedOriginal original;
    std::vector<Recording> recordings; ///< Those of `original`.
    std::vector<PreparedRow> rows;
    std::vector<WellnessDay> wellness;
    std::optional<WellnessOriginal> wellnessOriginal; ///< Set where `original` is kept for the wellness alone.
    WellnessAge wellnessAge = WellnessAge::Later;
    QStringList notes;
    std::optional<TableQuestion> question;
    bool hasDoubtfulUnits = false;
    bool isOfUnknownFormat = false;
    bool isFromAccountExport = false;
    bool isTooEarly = false; ///< The error is that its day has not come.
};

/// `origin` is File or, in a sync, Garmin. What lies more than a day after `now` is left out.
[[nodiscard]] PreparedFile prepareFile(FoundFile file, Origin origin, const ReadOptions& options = {},
                                       const QDateTime& now = {});

/// One for each activity that has samples.
[[nodiscard]] std::vector<Recording> recordingsFrom(const FileContents& contents, const QByteArray& hash,
                                                    Origin origin);

/// An activity that has totals alone, such as one typed in at Garmin Connect.
[[nodiscard]] PreparedRow prepareRow(const ListedActivity& activity, FileFormat format, Origin origin);

} // namespace debrief
