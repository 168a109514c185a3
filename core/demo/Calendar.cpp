#include "demo/Calendar.h"

#include "demo/Condition.h"
#include "demo/Dice.h"

#include <algorithm>

namespace debrief::demo {
namespace {

// The story is told backwards from today, so that it is the same whenever the demo is made. It repeats every year.
constexpr int weeksPerYear = 52;
constexpr int holidayWeeksAgo = 10;
constexpr int raceWeeksAgo = 17;
constexpr int illnessWeeksAgo = 31;

constexpr double missedShare = 0.05;
constexpr double movedShare = 0.1;
constexpr double indoorWeatherC = 4;

/// A share of the full week's volume.
double volumeOf(int weeksAgo)
{
    switch (weeksAgo % weeksPerYear) {
    case raceWeeksAgo + 1:
        return 0.8;
    case raceWeeksAgo:
    case illnessWeeksAgo - 1:
        return 0.65;
    case raceWeeksAgo - 1:
        return 0.6;
    default:
        break;
    }
    // From the present backwards: three weeks that build, each block after an easier week.
    constexpr std::array block{0.97, 0.91, 0.76, 1.03};
    const double earlierShare = 0.85 + 0.15 * std::exp(-static_cast<double>(weeksAgo) / weeksPerYear);
    return block.at(static_cast<std::size_t>(weeksAgo) % block.size()) * earlierShare;
}

Plan easyRun(QDate date, double minutes, Dice& dice)
{
    const double treadmillShare = seasonalTemperatureC(date) < indoorWeatherC ? 0.25 : 0.04;
    const Terrain outdoors = dice.chance(0.55) ? Terrain::Flat : Terrain::Rolling;
    return Repertoire::steadyRun(WorkoutKind::Easy, minutes, dice.chance(treadmillShare) ? Terrain::Indoor : outdoors);
}

Plan longRun(double minutes, Dice& dice)
{
    const Terrain road = dice.chance(0.6) ? Terrain::Rolling : Terrain::Hilly;
    return Repertoire::steadyRun(WorkoutKind::Long, minutes, dice.chance(0.15) ? Terrain::Trail : road);
}

std::optional<Plan> usualPlan(QDate date, int weeksAgo, Dice& dice)
{
    const double volume = volumeOf(weeksAgo);
    const double share = volume * (1 + dice.scatter(0.04));
    const int weekOfStory = weeksAgo % weeksPerYear;
    const bool isMending = weekOfStory == raceWeeksAgo - 1 || weekOfStory == illnessWeeksAgo - 1;
    switch (date.dayOfWeek()) {
    case Qt::Tuesday:
        return isMending ? std::nullopt : std::optional(Repertoire::qualityRun(weeksAgo, volume <= 0.8));
    case Qt::Wednesday:
        return isMending ? Repertoire::steadyRun(WorkoutKind::Recovery, 28, Terrain::Flat)
                         : easyRun(date, 44 * share, dice);
    case Qt::Thursday:
        return seasonalTemperatureC(date) < indoorWeatherC ? Repertoire::ride(70 * share, Terrain::Indoor)
                                                           : Repertoire::ride(85 * share, Terrain::Rolling);
    case Qt::Saturday:
        return easyRun(date, 50 * share, dice);
    case Qt::Sunday:
        return isMending ? easyRun(date, 55, dice) : longRun(105 * share, dice);
    default:
        return std::nullopt;
    }
}

void setOnly(CalendarDay& day, Plan plan, Dice& dice)
{
    const bool sleepsIn = day.isHoliday || day.date.dayOfWeek() >= Qt::Saturday;
    plan.start =
        (sleepsIn ? QTime(8, 30) : QTime(6, 30)).addSecs(static_cast<int>(dice.between(0, 30 * secondsPerMinute)));
    plan.endsAtHome = plan.steps.size() == 1 && plan.terrain != Terrain::Indoor;
    day.plans = {std::move(plan)};
}

/// `moved` carries a workout over to the next day.
CalendarDay planDay(QDate date, int weeksAgo, std::optional<Plan>& moved)
{
    Dice dice(date, Stage::Calendar);
    const int weekOfStory = weeksAgo % weeksPerYear;
    const int weekday = date.dayOfWeek();
    CalendarDay day{.date = date,
                    .isIll = weekOfStory == illnessWeeksAgo && weekday >= Qt::Tuesday,
                    .isHoliday = weekOfStory == holidayWeeksAgo,
                    .isRace = weekOfStory == raceWeeksAgo && weekday == Qt::Sunday};
    std::optional<Plan> plan = moved ? std::exchange(moved, std::nullopt) : usualPlan(date, weeksAgo, dice);
    if (day.isRace) {
        day.plans = Repertoire::halfMarathon();
    } else if (day.isHoliday) {
        if (weekday == Qt::Wednesday || weekday == Qt::Saturday) {
            setOnly(day, Repertoire::steadyRun(WorkoutKind::Easy, dice.between(30, 40), Terrain::Hilly), dice);
        }
    } else if (plan && weekday == Qt::Thursday && dice.chance(movedShare)) {
        moved = std::move(plan);
    } else if (plan && !day.isIll && !dice.chance(missedShare)) {
        setOnly(day, std::move(*plan), dice);
    }
    return day;
}

/// Leaves a fresh run for the demo to open on, in place of a rest or a ride if need be.
void endWithRun(std::vector<CalendarDay>& days, const QDateTime& now)
{
    const auto hasRun = [](const CalendarDay& day) {
        return !day.plans.empty() && day.plans.back().type.sport == Sport::Running;
    };
    const auto endOf = [&](const CalendarDay& day) {
        return inZoneOf(now, day.date, day.plans.back().start).addSecs(day.plans.back().longestS());
    };
    const auto giveRun = [](CalendarDay& day) {
        Dice dice(day.date, Stage::Calendar);
        setOnly(day, Repertoire::steadyRun(WorkoutKind::Easy, dice.between(42, 46), Terrain::Rolling), dice);
    };
    CalendarDay& today = days.back();
    CalendarDay& yesterday = days[days.size() - 2];
    if (!hasRun(today)) {
        today.plans.clear();
        if (hasRun(yesterday) && endOf(yesterday).addDays(1) >= now) {
            return;
        }
        giveRun(today);
    }
    if (endOf(today) > now) {
        today.plans.clear();
        if (!hasRun(yesterday)) {
            giveRun(yesterday);
        }
    }
}

} // namespace

QDateTime inZoneOf(const QDateTime& now, QDate date, QTime time)
{
    QDateTime instant = now;
    instant.setTime(time);
    instant.setDate(date);
    return instant;
}

Calendar planCalendar(const QDateTime& now, int years)
{
    const QDate today = now.date();
    const QDate sunday = today.addDays(Qt::Sunday - today.dayOfWeek());
    Calendar calendar;
    std::optional<Plan> moved;
    for (QDate date = today.addYears(-years); date <= today; date = date.addDays(1)) {
        calendar.days.push_back(planDay(date, static_cast<int>(date.daysTo(sunday) / daysPerWeek), moved));
        if (calendar.days.back().isRace) {
            calendar.races.push_back({date, halfMarathonM});
        }
    }
    endWithRun(calendar.days, now);
    return calendar;
}

} // namespace debrief::demo
