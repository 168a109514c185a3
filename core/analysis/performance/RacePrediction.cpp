#include "analysis/performance/RacePrediction.h"

#include "analysis/logbook/Readings.h"
#include "analysis/thresholds/Belief.h"

#include <ranges>

namespace debrief {
namespace {

/// Beyond this, a race asks for endurance that only volume gives.
constexpr double enduranceFromM = 10'000;
/// At this volume Riegel's rule holds up to the marathon. With none, its exponent is this much higher.
constexpr double ampleWeeklyM = 80'000;
constexpr double mostAddedExponent = 0.15;
/// Nobody trains quite as fast as they race.
constexpr double raceDayGain = 0.03;
/// An effort counts in full for six weeks, and for a little less with each week after.
constexpr int freshEffortDays = 42;
constexpr double effortLossPerWeek = 0.001;
/// Daniels: five days off cost nothing, and each further one 0.3%.
constexpr int freeDaysOff = 5;
constexpr double lossPerDayOff = 0.003;

constexpr int longestRunningBreakDays = 28;

struct RecentRunning {
    int runCount = 0;
    double weeklyM = 0;
    double longestM = 0;
    QDate lastDay;
};

RecentRunning recentRunningOn(const Logbook& logbook, QDate day)
{
    constexpr double fewestWeeks = 4;
    RecentRunning recent;
    double totalM = 0;
    for (const Entry& entry : logbook.entriesIn(daysEnding(day, enduranceWeeks * daysPerWeek))) {
        if (entry.summary().sport == Sport::Running && !entry.isTooFastToBeRun) {
            const double distanceM = countedDistanceM(entry.workout).value_or(0);
            totalM += distanceM;
            recent = {recent.runCount + 1, 0, std::max(recent.longestM, distanceM), entry.day};
        }
    }
    if (recent.runCount > 0) {
        // The weeks before a log begins are unknown, not rest.
        const double loggedWeeks = static_cast<double>(logbook.entries.front().day.daysTo(day) + 1) / daysPerWeek;
        recent.weeklyM = totalM / std::clamp<double>(loggedWeeks, fewestWeeks, enduranceWeeks);
    }
    return recent;
}

std::optional<PastEffort> pastEffortOf(const Entry& entry, double targetM)
{
    if (entry.summary().sport != Sport::Running || !entry.output || entry.summary().surface == Surface::Indoor) {
        return std::nullopt;
    }
    // A miler's speed says little of a long race.
    if (const auto& race = entry.race; race && race->distanceM >= std::min(3000.0, targetM / 2) &&
                                       isBelieved(entry, {.durationS = race->timeS, .output = race->speedMps()})) {
        return PastEffort{entry.workout.id, entry.day, race->distanceM, race->timeS, true};
    }
    if (const auto& proof = entry.proof) {
        return PastEffort{entry.workout.id, entry.day, proof->output * proof->durationS, proof->durationS, false};
    }
    return std::nullopt;
}

/// Race times are in proportion to this.
double raceCost(double distanceM, double weeklyM)
{
    const double addedExponent = mostAddedExponent * std::max(0.0, 1 - weeklyM / ampleWeeklyM);
    return std::pow(distanceM, riegelExponent) * std::pow(std::max(distanceM / enduranceFromM, 1.0), addedExponent);
}

struct Equivalent {
    PastEffort effort;
    double timeS = 0;
};

/// What each effort of the last year comes to over the distance, the fastest first.
std::vector<Equivalent> equivalentsOn(const Logbook& logbook, QDate day, double distanceM, double weeklyM)
{
    constexpr int memoryDays = 365;
    std::vector<Equivalent> equivalents;
    const double cost = raceCost(distanceM, weeklyM);
    for (const Entry& entry : logbook.entriesIn(daysEnding(day, memoryDays))) {
        if (const auto effort = pastEffortOf(entry, distanceM)) {
            const double staleWeeks =
                std::max(0.0, static_cast<double>(entry.day.daysTo(day) - freshEffortDays) / daysPerWeek);
            equivalents.push_back({*effort, effort->timeS * cost / raceCost(effort->distanceM, weeklyM) *
                                                (1 + effortLossPerWeek * staleWeeks) /
                                                (effort->wasRace ? 1 : 1 + raceDayGain)});
        }
    }
    std::ranges::stable_sort(equivalents, {}, &Equivalent::timeS);
    return equivalents;
}

} // namespace

std::optional<RacePrediction> predictRace(const Logbook& logbook, QDate day, double distanceM)
{
    constexpr int fewestRunsToPredict = 6;
    const RecentRunning recent = recentRunningOn(logbook, day);
    const std::vector<Equivalent> equivalents = equivalentsOn(logbook, day, distanceM, recent.weeklyM);
    if (recent.runCount < fewestRunsToPredict || recent.lastDay.daysTo(day) > longestRunningBreakDays ||
        equivalents.empty()) {
        return std::nullopt;
    }
    RacePrediction prediction{.distanceM = distanceM, .weeklyM = recent.weeklyM, .longestRunM = recent.longestM};

    // The very best may owe something to a hill or to the GPS, so the next two count a half and a quarter as much.
    // A fresh race that is the best needs no second witness.
    const PastEffort& best = equivalents.front().effort;
    const std::size_t wanted = best.wasRace && best.day.daysTo(day) <= freshEffortDays ? 1 : 3;
    double weights = 0;
    for (std::size_t i = 0; i < std::min(wanted, equivalents.size()); ++i) {
        const double weight = std::pow(0.5, i);
        prediction.timeS += weight * equivalents[i].timeS;
        weights += weight;
        prediction.efforts.push_back(equivalents[i].effort);
    }
    const auto daysOff = static_cast<int>(recent.lastDay.daysTo(day));
    prediction.daysOff = daysOff > freeDaysOff ? daysOff : 0;
    prediction.timeS *= (1 + lossPerDayOff * std::max(0, daysOff - freeDaysOff)) / weights;

    const double withAmpleVolume = raceCost(distanceM, ampleWeeklyM) / raceCost(distanceM, recent.weeklyM);
    prediction.enduranceCostS = prediction.timeS * (1 - withAmpleVolume);
    // A race goes badly more often than wonderfully, and the more so the longer it is.
    prediction.rangeS = {0.95 * prediction.timeS, (distanceM > halfMarathonM * 1.2 ? 1.12 : 1.09) * prediction.timeS};
    return prediction;
}

double roundedRaceTimeS(double timeS)
{
    const double stepS = timeS < secondsPerHour ? 5 : 30;
    return std::round(timeS / stepS) * stepS;
}

QDate lastRunningDay(const Logbook& logbook, QDate today)
{
    for (const Entry& entry : std::views::reverse(logbook.entriesIn({QDate(), today}))) {
        if (entry.summary().sport == Sport::Running && !entry.isTooFastToBeRun) {
            return entry.day.daysTo(today) > longestRunningBreakDays ? entry.day : today;
        }
    }
    return today;
}

std::vector<PredictionPoint> predictionHistory(const Logbook& logbook, DateRange period, double distanceM)
{
    constexpr double sameDistanceShare = 0.01;
    std::map<QDate, PredictionPoint> points;
    for (QDate day = period.last; day >= period.first; day = day.addDays(-daysPerWeek)) {
        points[day] = {day, predictRace(logbook, day, distanceM)};
    }
    for (const Entry& entry : logbook.entriesIn(period)) {
        if (entry.race && std::abs(entry.race->distanceM / distanceM - 1) <= sameDistanceShare) {
            points[entry.day] = {entry.day, predictRace(logbook, entry.day.addDays(-1), distanceM), entry.race->timeS};
        }
    }
    std::vector<PredictionPoint> history;
    std::ranges::copy(points | std::views::values, std::back_inserter(history));
    return history;
}

} // namespace debrief
