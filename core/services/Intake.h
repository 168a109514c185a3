#pragma once

#include "formats/FileWalker.h"
#include "model/Workout.h"
#include "services/Import.h"
#include "store/Originals.h"

namespace debrief {

// One file's way into the store, in two steps: the slow one on any thread, the quick one in a transaction.

/// An activity of a list, which is its own original.
struct PreparedRow {
    PackedOriginal original;
    Recording recording;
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
    QStringList notes;
    std::optional<TableQuestion> question;
    bool hasFallbackUnits = false;
    bool isOfUnknownFormat = false;
    bool isFromAccountExport = false;
};

/// `origin` is that of a file with samples; a list has its own. What lies more than a day after `now` is left out.
[[nodiscard]] PreparedFile prepareFile(const FoundFile& file, Origin origin, const TableOptions& options = {},
                                       const QDateTime& now = {});

/// An activity that has totals alone, such as one typed in at Garmin Connect. It goes into `PreparedFile::rows`.
[[nodiscard]] PreparedRow prepareRow(const ListedActivity& activity, FileFormat format, Origin origin);

/// Stores each recording, as a new workout or as a copy of a known one, and notes the outcome in `report`.
void storeFile(Database& database, const PreparedFile& file, ImportReport& report);

/// Works out again the figures that another analysis version left.
void refreshStaleFigures(Database& database);

} // namespace debrief
