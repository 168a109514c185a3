#pragma once

#include "formats/FileWalker.h"
#include "model/Workout.h"
#include "services/Import.h"
#include "store/Originals.h"

namespace debrief {

// One file's way into the store, in two steps: the slow one on any thread, the quick one in a transaction.

struct PreparedFile {
    QString name;
    std::optional<Error> error;
    QString skipReason;
    QStringList warnings;
    PackedOriginal original;
    std::vector<Recording> recordings;
};

[[nodiscard]] PreparedFile prepareFile(const FoundFile& file, Origin origin);

/// Stores each recording, as a new workout or as a copy of a known one, and notes the outcome in `report`.
void storeFile(Database& database, const PreparedFile& file, ImportReport& report);

/// Works out again the figures that another analysis version left.
void refreshStaleFigures(Database& database);

} // namespace debrief
