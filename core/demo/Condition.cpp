#include "demo/Condition.h"

#include "demo/Dice.h"
#include "demo/Nights.h"

#include <numbers>

namespace debrief::demo {
namespace {

constexpr double daysPerYear = 365.25;

/// About 7% in the last year, and less in each year before.
Ability abilityAt(double yearsAgo)
{
    constexpr Ability present{3.55, 238};
    const double share = 1 - 0.14 * (1 - std::exp(-yearsAgo / 1.4));
    return {present.thresholdSpeedMps * share, present.ftpW * share};
}

/// An hour at threshold is 100.
double plannedLoadOf(const CalendarDay& day)
{
    double load = 0;
    for (const Plan& plan : day.plans) {
        for (const Step& step : plan.steps) {
            load += 100 * step.intensity * step.intensity * step.durationS / secondsPerHour;
        }
    }
    return load;
}

} // namespace

double seasonalTemperatureC(QDate date)
{
    constexpr double warmestDay = 203;
    return 10 + 9 * std::cos(2 * std::numbers::pi * (date.dayOfYear() - warmestDay) / daysPerYear);
}

std::vector<Condition> conditionsOf(const Calendar& calendar)
{
    constexpr double holidayTemperatureC = 24;
    constexpr double comfortableC = 15;
    constexpr double formLostPerDegree = 0.002;
    constexpr double formPerHourOfSleep = 0.011;
    constexpr double formPerFreshness = 0.0018;
    constexpr double raceDayForm = 0.01;

    const std::vector<Night> nights = nightsOf(calendar);
    std::vector<Condition> conditions;
    double weatherC = 0; // Warm and cold spells last some days.
    double setback = 0;  // 1 straight after an illness.
    double fitness = 40;
    double fatigue = fitness;
    for (const CalendarDay& day : calendar.days) {
        Dice dice(day.date, Stage::Condition);
        weatherC = 0.7 * weatherC + dice.scatter(2);
        setback = day.isIll ? 1 : setback * 0.87;
        Condition condition{
            .ability = abilityAt(static_cast<double>(day.date.daysTo(calendar.days.back().date)) / daysPerYear),
            .form = 1 + dice.scatter(0.009) - 0.03 * setback,
            .eagerness = 1 + dice.scatter(0.015),
            .pulseOffsetBpm = dice.scatter(2.2) + 4 * setback,
            .temperatureC = weatherC + (day.isHoliday ? holidayTemperatureC : seasonalTemperatureC(day.date)),
        };
        condition.form -= formLostPerDegree * std::max(0.0, condition.temperatureC - comfortableC);
        condition.form += formPerHourOfSleep * (nights.at(conditions.size()).sleepHours - usualSleepHours);
        // Tired legs are slow, but a week in bed makes nobody fast.
        condition.form += formPerFreshness * std::min(fitness - fatigue, 10.0);
        fitness += (plannedLoadOf(day) - fitness) / 42;
        fatigue += (plannedLoadOf(day) - fatigue) / daysPerWeek;
        if (day.isRace) {
            condition.form += raceDayForm;
            condition.eagerness = 1;
            setback = 0.7;
        }
        conditions.push_back(condition);
    }
    return conditions;
}

} // namespace debrief::demo
