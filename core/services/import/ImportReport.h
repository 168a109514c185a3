#pragma once

#include "formats/Formats.h"

#include <QStringList>

#include <map>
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

/// For how many workouts a service's list told more than their files do.
struct RemarkCounts {
    int titles = 0;
    int notes = 0;
    int shoes = 0;
    int races = 0;

    bool operator==(const RemarkCounts&) const = default;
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
    int otherGarminFiles = 0;    ///< Skipped too, but an export has too many of them to name.
    QStringList worthRetrying;   ///< Files that failed for a cause that may pass while they stay the same.
    std::set<QDate> workoutDays; ///< Of those added and those known.
    std::map<WellnessField, std::set<QDate>> daysWithValue;
    RemarkCounts remarkCounts;
    std::set<std::int64_t> countedWorkouts; ///< By id. A service's row and its file count as one.

    /// Takes in a later import, but for its questions and what is worth retrying.
    ImportReport& operator+=(const ImportReport& more);

    /// "12 added, 3 already known, 1 skipped, 0 failed."
    [[nodiscard]] QString summary() const;
    /// What came in and over which dates. Days that lie outside the files are no gaps.
    [[nodiscard]] QStringList remarks() const;
};

} // namespace debrief
