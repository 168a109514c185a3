#include "analysis/why/Strain.h"

#include "analysis/statistics/Statistics.h"
#include "analysis/why/Factors.h"
#include "analysis/why/Observations.h"

namespace debrief::why {
namespace {

constexpr int usualWeeks = 8;
constexpr int fewestUsualWeeks = 3;
constexpr std::size_t fewestUsualDrifts = 6;
constexpr int fewestNightsToJudge = 4;
constexpr int fewestDriftsToJudge = 2;
/// A very regular athlete's weeks hardly differ, and ten minutes more is no news.
constexpr double leastLoadShare = 0.2;
constexpr double leastDriftPoints = 1.5;
/// A week's load is one value, so a single deviation would leave a third of all weeks outside.
constexpr double loadDeviations = 1.5;

WeekReading judged(WeekReading reading, int fewest, bool strainsWhenHigh)
{
    if (reading.normal && reading.count >= fewest) {
        const bool isHigh = reading.week > reading.normal->range.high;
        const Standing outside = isHigh == strainsWhenHigh ? Standing::Strained : Standing::Rested;
        reading.standing = reading.normal->range.contains(reading.week) ? Standing::Usual : outside;
    }
    return reading;
}

Normal normalOf(double usual, double reach)
{
    return {usual, {usual - reach, usual + reach}};
}

std::optional<WeekReading> readLoad(const Logbook& logbook, QDate day)
{
    const auto now = logbook.fitness.on(day);
    if (!now) {
        return std::nullopt;
    }
    std::vector<double> weeks;
    for (int weeksAgo = 1; weeksAgo <= usualWeeks && (weeksAgo + 1) * daysPerWeek <= now->daysOfHistory; ++weeksAgo) {
        weeks.push_back(logbook.fitness.on(day.addDays(qint64{-daysPerWeek} * weeksAgo))->sevenDayTss);
    }
    WeekReading reading{.week = now->sevenDayTss, .count = std::min(daysPerWeek, now->daysOfHistory)};
    if (std::ranges::count_if(weeks, [](double tss) { return tss >= 1; }) >= fewestUsualWeeks) {
        const double usual = *mean(weeks);
        reading.normal = normalOf(usual, std::max(loadDeviations * *standardDeviation(weeks), leastLoadShare * usual));
        reading.normal->range.low = std::max(reading.normal->range.low, 0.0);
    }
    return judged(reading, daysPerWeek, true);
}

std::optional<WeekReading> readDrift(const Logbook& logbook, Sport sport, QDate day)
{
    std::vector<double> week;
    std::vector<double> before;
    for (const Observation& one :
         observe(logbook, daysEnding(day, (usualWeeks + 1) * daysPerWeek), sport, Metric::Drift)) {
        if (!isHard(one.kind)) {
            (one.day.daysTo(day) < daysPerWeek ? week : before).push_back(one.value);
        }
    }
    if (week.empty()) {
        return std::nullopt;
    }
    WeekReading reading{.gauge = Gauge::Drift, .week = *mean(week), .count = static_cast<int>(week.size())};
    if (before.size() >= fewestUsualDrifts) {
        reading.normal = normalOf(*mean(before), std::max(*standardDeviation(before), leastDriftPoints));
    }
    return judged(reading, fewestDriftsToJudge, true);
}

std::optional<WeekReading> readNights(const Logbook& logbook, const FactorReader& reader, Gauge gauge, Factor factor,
                                      QDate day)
{
    // As the Today strip does, HRV is averaged by its logarithm.
    const bool isSkewed = factor == Factor::Hrv;
    RunningMean week;
    for (int daysAgo = 0; daysAgo < daysPerWeek; ++daysAgo) {
        if (const auto value = reader.valueOn(factor, day.addDays(-daysAgo))) {
            week.add(isSkewed ? std::log(*value) : *value);
        }
    }
    if (!week.value()) {
        return std::nullopt;
    }
    const FactorTraits traits = traitsOf(factor);
    return judged({.gauge = gauge,
                   .week = isSkewed ? std::exp(*week.value()) : *week.value(),
                   .count = static_cast<int>(week.weight()),
                   .normal = normalOn(logbook, *reader.sourceOf(factor), *traits.field, day)},
                  fewestNightsToJudge, traits.harmsWhenHigh);
}

} // namespace

std::vector<WeekReading> readWeek(const Logbook& logbook, Sport sport, QDate day, QDate trainedThrough)
{
    const FactorReader reader(logbook, daysEnding(day, daysPerWeek));
    std::vector<WeekReading> readings;
    for (const auto& reading :
         {readLoad(logbook, trainedThrough), readNights(logbook, reader, Gauge::Sleep, Factor::SleepHours, day),
          readNights(logbook, reader, Gauge::SleepScore, Factor::SleepScore, day),
          readNights(logbook, reader, Gauge::Hrv, Factor::Hrv, day),
          readNights(logbook, reader, Gauge::RestingPulse, Factor::RestingPulse, day),
          readNights(logbook, reader, Gauge::Stress, Factor::Stress, day),
          readNights(logbook, reader, Gauge::BodyBattery, Factor::BodyBattery, day),
          readDrift(logbook, sport, trainedThrough)}) {
        if (reading) {
            readings.push_back(*reading);
        }
    }
    return readings;
}

} // namespace debrief::why
