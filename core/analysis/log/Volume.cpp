#include "analysis/log/Volume.h"

#include "analysis/logbook/Readings.h"

namespace debrief {
namespace {

void addToVolume(Volume& volume, const Logbook& logbook, const Entry& entry)
{
    const Outing& outing = logbook.outings.at(entry.outingIndex);
    const bool standsForOuting = outing.mainId == entry.workout.id && outing.sport != Sport::Transition;
    ++volume.workoutCount;
    volume.outingCount += standsForOuting ? 1 : 0;
    volume.hardCount += standsForOuting && outing.wasHard() ? 1 : 0;
    volume.distanceM += countedDistanceM(entry.workout).value_or(0);
    volume.durationS += countedTimerS(entry.workout);
    volume.ascentM += entry.summary().ascentM.value_or(0);
    volume.tss += entry.load.tss;
}

QDate periodsBefore(QDate day, CalendarUnit unit, int count)
{
    return lookUp<QDate>(unit, {{CalendarUnit::Week, day.addDays(-qint64{count} * daysPerWeek)},
                                {CalendarUnit::Month, day.addMonths(-count)},
                                {CalendarUnit::Year, day.addYears(-count)}});
}

} // namespace

DateRange periodAround(QDate day, CalendarUnit unit)
{
    switch (unit) {
    case CalendarUnit::Week:
        return daysEnding(day.addDays(daysPerWeek - day.dayOfWeek()), daysPerWeek);
    case CalendarUnit::Month:
        return daysEnding(day.addDays(day.daysInMonth() - day.day()), day.daysInMonth());
    case CalendarUnit::Year:
        break;
    }
    return daysEnding(day.addDays(day.daysInYear() - day.dayOfYear()), day.daysInYear());
}

DateRange lastPeriods(QDate last, CalendarUnit unit, int count)
{
    return {periodAround(periodsBefore(last, unit, count - 1), unit).first, last};
}

double Volume::amount(VolumeMeasure measure) const
{
    using enum VolumeMeasure;
    return lookUp<double>(measure, {{Distance, distanceM}, {Time, durationS}, {Ascent, ascentM}, {Load, tss}});
}

Volume volumeIn(const Logbook& logbook, DateRange range, std::optional<Sport> sport)
{
    Volume volume;
    for (const Entry& entry : logbook.entriesIn(range)) {
        if (!sport || entry.summary().sport == *sport) {
            addToVolume(volume, logbook, entry);
        }
    }
    return volume;
}

std::map<Sport, Volume> volumeBySport(const Logbook& logbook, DateRange range)
{
    std::map<Sport, Volume> volumes;
    for (const Entry& entry : logbook.entriesIn(range)) {
        addToVolume(volumes[entry.summary().sport], logbook, entry);
    }
    return volumes;
}

std::vector<PeriodVolume> volumeByPeriod(const Logbook& logbook, DateRange range, CalendarUnit unit,
                                         std::optional<Sport> sport)
{
    std::vector<PeriodVolume> periods;
    if (logbook.entries.empty()) {
        return periods;
    }
    for (QDate day = std::max(range.first, logbook.entries.front().day); day <= range.last;) {
        const DateRange whole = periodAround(day, unit);
        const DateRange counted{day, std::min(whole.last, range.last)};
        periods.push_back({whole.first, volumeIn(logbook, counted, sport), volumeBySport(logbook, counted)});
        std::erase_if(periods.back().bySport, [sport](const auto& each) { return sport && each.first != *sport; });
        day = whole.last.addDays(1);
    }
    return periods;
}

Sport mainSportIn(const Logbook& logbook, DateRange range)
{
    const std::map<Sport, Volume> volumes = volumeBySport(logbook, range);
    const auto most = std::ranges::max_element(
        volumes, {}, [](const auto& each) { return std::pair(isCoached(each.first), each.second.outingCount); });
    return most == volumes.end() ? Sport::Running : most->first;
}

VolumeToDate volumeToDate(const Logbook& logbook, QDate day, CalendarUnit unit, std::optional<Sport> sport)
{
    const auto upTo = [&](QDate last) { return volumeIn(logbook, {periodAround(last, unit).first, last}, sport); };
    const QDate earlier = periodsBefore(day, unit, 1);
    // A log that began late in those days would make any present look like a leap.
    const QDate first = periodAround(earlier, unit).first;
    const bool hadBegun = !logbook.entriesIn({QDate(), first.addDays(first.daysTo(earlier) / 10)}).empty();
    return {upTo(day), hadBegun ? std::optional(upTo(earlier)) : std::nullopt};
}

std::vector<RunningTotal> runningTotals(const Logbook& logbook, QDate last, int yearCount, VolumeMeasure measure,
                                        std::optional<Sport> sport)
{
    std::vector<RunningTotal> totals;
    for (int year = last.year() - yearCount + 1; year <= last.year() && !logbook.entries.empty(); ++year) {
        RunningTotal total{.year = year};
        double sum = 0;
        QDate reached;
        for (QDate date(leapYear, 1, 1); date.year() == leapYear; date = date.addDays(1)) {
            // In a common year, 29 February repeats the 28th.
            const QDate day = date.addYears(year - leapYear);
            if (std::exchange(reached, day) != day && day <= last) {
                sum += volumeIn(logbook, {day, day}, sport).amount(measure);
            }
            const bool isKnown = DateRange{logbook.entries.front().day, last}.contains(day);
            total.amounts.push_back(isKnown ? std::optional(sum) : std::nullopt);
        }
        if (sum > 0) {
            totals.push_back(std::move(total));
        }
    }
    return totals;
}

} // namespace debrief
