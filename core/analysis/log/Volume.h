#pragma once

#include "analysis/logbook/Logbook.h"

namespace debrief {

enum class CalendarUnit { Week, Month, Year };

constexpr auto describe(CalendarUnit /*tag*/)
{
    using enum CalendarUnit;
    return std::to_array<EnumRow<CalendarUnit>>({
        {Week, "week", QT_TRANSLATE_NOOP("Names", "Week")},
        {Month, "month", QT_TRANSLATE_NOOP("Names", "Month")},
        {Year, "year", QT_TRANSLATE_NOOP("Names", "Year")},
    });
}

enum class VolumeMeasure { Distance, Time, Ascent, Load };

constexpr auto describe(VolumeMeasure /*tag*/)
{
    using enum VolumeMeasure;
    return std::to_array<EnumRow<VolumeMeasure>>({
        {Distance, "distance", QT_TRANSLATE_NOOP("Names", "Distance")},
        {Time, "time", QT_TRANSLATE_NOOP("Names", "Total time")},
        {Ascent, "ascent", QT_TRANSLATE_NOOP("Names", "Ascent")},
        {Load, "load", QT_TRANSLATE_NOOP("Names", "Load")},
    });
}

/// The week from Monday to Sunday, the month or the year in which a day lies.
[[nodiscard]] DateRange periodAround(QDate day, CalendarUnit unit);
/// From the start of the `count` periods that end with that of `last`, up to `last`.
[[nodiscard]] DateRange lastPeriods(QDate last, CalendarUnit unit, int count);

/// Workouts added up, less what was set aside in them.
struct Volume {
    int workoutCount = 0;
    int outingCount = 0; ///< A warm-up, its race and the cool-down are one; a transition is none.
    int hardCount = 0;   ///< Of the outings.
    double distanceM = 0;
    double durationS = 0;
    double ascentM = 0;
    double tss = 0;

    [[nodiscard]] double amount(VolumeMeasure measure) const;
};

/// Without a sport, of all.
[[nodiscard]] Volume volumeIn(const Logbook& logbook, DateRange range, std::optional<Sport> sport = {});
[[nodiscard]] std::map<Sport, Volume> volumeBySport(const Logbook& logbook, DateRange range);

struct PeriodVolume {
    QDate start;
    Volume volume;
    std::map<Sport, Volume> bySport;
};

/// Every period that the range touches since the log began, empty ones too. Only days of the range count.
[[nodiscard]] std::vector<PeriodVolume> volumeByPeriod(const Logbook& logbook, DateRange range, CalendarUnit unit,
                                                       std::optional<Sport> sport);

/// The run, ride or swim that was done most often, else any other sport that was.
[[nodiscard]] Sport mainSportIn(const Logbook& logbook, DateRange range);

/// A period up to one of its days, and the one before it up to the same point.
struct VolumeToDate {
    Volume present;
    std::optional<Volume> previous; ///< Absent where the log had not begun by then.
};

[[nodiscard]] VolumeToDate volumeToDate(const Logbook& logbook, QDate day, CalendarUnit unit,
                                        std::optional<Sport> sport);

/// A year whose dates stand for those of any other, as it has a 29 February.
inline constexpr int leapYear = 2000;

struct RunningTotal {
    int year = 0;
    /// At the end of each date of the leap year. Absent before the log begins, and after the last day.
    std::vector<std::optional<double>> amounts;
};

/// For at most `yearCount` years up to `last`, oldest first. A year with nothing in it is left out.
[[nodiscard]] std::vector<RunningTotal> runningTotals(const Logbook& logbook, QDate last, int yearCount,
                                                      VolumeMeasure measure, std::optional<Sport> sport);

} // namespace debrief
