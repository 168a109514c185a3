#include "analysis/performance/Trends.h"

#include "analysis/performance/Comparison.h"
#include "analysis/statistics/Statistics.h"
#include "analysis/weather/WeatherCost.h"
#include "domain/Utc.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr std::size_t fewestForChange = 8;
constexpr double recoveryHoursPerTss = 0.35;
constexpr int longestRecoveryDays = 4;

bool showsEfficiency(const Outing& outing, Sport sport)
{
    return outing.sport == sport && outing.isTraining() && !outing.wasHard() && !outing.wasIll && outing.efficiency();
}

} // namespace

std::vector<WeekTotals> weeklyTotals(const Logbook& logbook, DateRange range)
{
    std::vector<WeekTotals> weeks;
    for (QDate monday = range.first.addDays(1 - range.first.dayOfWeek()); monday <= range.last;
         monday = monday.addDays(daysPerWeek)) {
        WeekTotals week{.monday = monday};
        for (const Outing& outing :
             logbook.outingsIn({monday, std::min(monday.addDays(daysPerWeek - 1), range.last)})) {
            week.workoutCount += outing.sport == Sport::Transition ? 0 : 1;
            week.tss += outing.tss;
            week.durationS += outing.durationS;
            week.tssBySport[outing.sport] += outing.tss;
            addZones(week.zones, outing.zones.value_or(ZoneSeconds{}));
        }
        weeks.push_back(std::move(week));
    }
    return weeks;
}

std::optional<double> significantChangePercent(const std::vector<QDate>& days, const std::vector<double>& values,
                                               double leastShare)
{
    std::vector<double> daysOn;
    std::vector<double> logs;
    for (std::size_t i = 0; i < days.size(); ++i) {
        daysOn.push_back(static_cast<double>(days.front().daysTo(days[i])));
        logs.push_back(std::log(values[i]));
    }
    const auto line = days.size() >= fewestForChange ? fitLine(daysOn, logs) : std::nullopt;
    if (!line || std::abs(line->slope) < 2.5 * line->slopeError) {
        return std::nullopt;
    }
    const double share = std::expm1(line->slope * daysOn.back());
    return std::abs(share) > leastShare ? std::optional(100 * share) : std::nullopt;
}

EfficiencyHistory efficiencyHistory(const Logbook& logbook, Sport sport, DateRange range)
{
    std::array<int, allOf<Surface>().size()> counts{};
    for (const Outing& outing : logbook.outingsIn(range)) {
        counts.at(static_cast<std::size_t>(outing.surface)) += showsEfficiency(outing, sport) ? 1 : 0;
    }
    const auto surface = static_cast<Surface>(std::ranges::max_element(counts) - counts.begin());
    const auto counted = [&](const Outing& outing) {
        return showsEfficiency(outing, sport) && outing.surface == surface;
    };

    const WeatherTolerance tolerance(logbook, range.last);
    EfficiencyHistory history;
    for (const Outing& outing : logbook.outingsIn(range)) {
        if (!counted(outing)) {
            continue;
        }
        std::vector<double> recent;
        for (const Outing& other : logbook.outingsIn(daysEnding(outing.day, efficiencyWindowDays))) {
            if (counted(other)) {
                recent.push_back(*tolerance.coolEfficiencyOf(other));
            }
        }
        history.points.push_back(
            {outing.mainId, outing.day, *tolerance.coolEfficiencyOf(outing), *median(std::move(recent))});
    }
    return history;
}

std::optional<double> statedRecoveryHours(const Logbook& logbook, QDate day)
{
    for (const WellnessDay& wellness : logbook.wellnessIn({day, day})) {
        if (const auto hours = wellness[WellnessField::RecoveryTimeHours]) {
            return hours;
        }
    }
    return std::nullopt;
}

double recoveryDeficitHours(const Logbook& logbook, QDate day)
{
    const auto before = logbook.entriesIn(daysEnding(day.addDays(-1), longestRecoveryDays + 1));
    if (before.empty()) {
        return 0;
    }
    const Entry& last = before.back();
    const auto sameDay = logbook.entriesIn({day, day});
    const QDateTime until =
        sameDay.empty() ? timeAtOffset(day.addDays(1), QTime(0, 0), last.start.offsetFromUtc()) : sameDay.front().start;
    const double restedHours =
        (static_cast<double>(last.start.secsTo(until)) - last.summary().elapsedS) / secondsPerHour;
    const double neededHours =
        statedRecoveryHours(logbook, day)
            .value_or(std::min(recoveryHoursPerTss * logbook.fitness.tssOver({last.day, last.day}),
                               longestRecoveryDays * 24.0));
    return std::max(neededHours - std::max(restedHours, 0.0), 0.0);
}

} // namespace debrief
