#pragma once

#include "domain/Activity.h"
#include "domain/FileFormat.h"
#include "domain/Profile.h"
#include "domain/ServiceRemarks.h"
#include "formats/FoundFile.h"

#include <QStringList>

namespace debrief {

enum class DateOrder { DayFirst, MonthFirst };

constexpr auto describe(DateOrder /*tag*/)
{
    using enum DateOrder;
    return std::to_array<EnumRow<DateOrder>>({{DayFirst, "day-first"}, {MonthFirst, "month-first"}});
}

/// What the athlete says of a file, where it is silent or wrong.
struct ReadOptions {
    std::optional<Units> units;         ///< The athlete's word, which goes before the table's own evidence.
    std::optional<Units> fallbackUnits; ///< For a table without evidence. Without them, that raises a question.
    std::optional<DateOrder> dateOrder; ///< For dates such as 3/4/2026, where no other date settles it.
    std::optional<Sport> sport; ///< A correction. It decides which speeds are believed, so the reader must know it.
};

/// What the athlete has to say before a table can be read.
struct TableQuestion {
    enum class Topic { Units, DateOrder };

    Topic topic = Topic::Units;
    QString cause; ///< A sentence that quotes a value of the table.
};

/// An activity of a list, which has totals and no samples.
struct ListedActivity {
    QByteArray original; ///< A file of the list's format that holds this activity alone, and reads without options.
    QByteArrayList misdatedOriginals; ///< What `original` would be with day and month the other way round.
    ActivitySummary summary;
    std::optional<double> normalizedPowerW;
    std::optional<double> avgGroundContactMs;
    bool isMotorAssisted = false;
    SelfRating rating;
    std::optional<ServiceRemarks> remarks;
};

struct FileContents {
    FileFormat format = FileFormat::Fit;
    std::vector<Activity> activities;
    std::vector<ListedActivity> listed;
    std::vector<WellnessDay> wellness;
    QStringList warnings; ///< Damage that cost part of the file.
    QStringList notes;    ///< What was assumed in reading it.
    QString skipReason;   ///< Why a sound file holds no training, such as a course.
    std::optional<TableQuestion> question;
    bool hasDoubtfulUnits = false;   ///< A guess, or an export's row, which may have been corrected since.
    bool isWellnessOfExport = false; ///< Debrief's own wellness.csv, which is no original and may hold synced nights.
    std::optional<Origin> origin;    ///< Of the workouts, where the file is one service's own.
};

/// Reads a file of any supported format, told by its content. Safe to call from several threads.
/// Fails with Unsupported for a file of no known format, with Damaged where nothing can be saved from it, and with
/// TooLarge where it holds more than Limits.h allows.
[[nodiscard]] Result<FileContents> readFoundFile(FoundFile file, const ReadOptions& options = {});

/// The same for bytes that stand alone, such as a stored original.
[[nodiscard]] Result<FileContents> readContents(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace debrief
