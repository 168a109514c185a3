#pragma once

#include "formats/Formats.h"

#include <QStringList>

#include <set>
#include <vector>

namespace debrief {

struct FileNote {
    QString file;
    QString message;
};

/// A table that waits for the athlete's answer. Nothing of it has been stored.
struct ImportQuestion {
    QString file;
    TableQuestion question;
    QString path; ///< What to import again with the answer: the file, or the archive around it.
};

/// On how many of the last days Garmin's data has each value.
struct GarminCoverage {
    static constexpr int days = 60;

    int sleep = 0;
    int hrv = 0;
    int stress = 0;
    int bodyBattery = 0;
    int readiness = 0;

    [[nodiscard]] static GarminCoverage of(const std::vector<WellnessDay>& wellness, QDate today);
    [[nodiscard]] QString sentence() const;
};

struct ImportReport {
    int added = 0; ///< Workouts.
    int known = 0; ///< Workouts that were here already, as this file or as another copy.
    std::vector<FileNote> skipped;
    std::vector<FileNote> failed;
    std::vector<FileNote> warnings;
    bool wasCancelled = false;   ///< What came before is kept.
    std::vector<FileNote> notes; ///< What was assumed in reading a file.
    std::vector<ImportQuestion> questions;
    std::set<QDate> wellnessDays;
    int otherGarminFiles = 0;               ///< Skipped too, but an export has too many of them to name.
    std::optional<GarminCoverage> coverage; ///< After an account export.
    QStringList worthRetrying;              ///< Files that failed for a cause that may pass while they stay the same.

    /// Takes in a later import, but for its questions and what is worth retrying.
    ImportReport& operator+=(const ImportReport& more);

    /// "12 added, 3 already known, 1 skipped, 0 failed."
    [[nodiscard]] QString summary() const;
    /// What there is to say about a Garmin export as a whole.
    [[nodiscard]] QStringList remarks() const;
};

} // namespace debrief
