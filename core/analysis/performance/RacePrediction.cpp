#include "analysis/performance/RacePrediction.h"

#include "analysis/logbook/Readings.h"
#include "analysis/statistics/Statistics.h"
#include "analysis/thresholds/Belief.h"

#include <ranges>
#include <utility>

namespace debrief {
namespace {

/// Beyond this, a race asks for endurance that Riegel's rule does not see. So it costs a slow runner more.
constexpr double enduranceFromS = 90 * secondsPerMinute;
/// By how much the rule's exponent is then higher: for anyone, and at most for want of volume.
constexpr double leastAddedExponent = 0.05;
constexpr double mostAddedByVolume = 0.2;
constexpr double ampleWeeklyM = 80'000;
/// Over less than this, speed counts as well as stamina.
constexpr double middleDistancesUpToM = 5000;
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
    bool hasRace = false;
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
            recent = {recent.runCount + 1, 0, std::max(recent.longestM, distanceM), entry.day,
                      recent.hasRace || entry.race.has_value()};
        }
    }
    if (recent.runCount > 0) {
        // The weeks before a log begins are unknown, not rest.
        const double loggedWeeks = static_cast<double>(logbook.entries.front().day.daysTo(day) + 1) / daysPerWeek;
        recent.weeklyM = totalM / std::clamp<double>(loggedWeeks, fewestWeeks, enduranceWeeks);
    }
    return recent;
}

/// Race times are in proportion to this, as long as endurance lasts. The world records slow with an exponent of 1.14
/// from 800 to 1500 m, and of 1.08 from there to 5000 m.
double raceCost(double distanceM)
{
    constexpr double milersUpToM = 1500;
    return std::pow(distanceM, riegelExponent) * std::pow(std::min(distanceM / middleDistancesUpToM, 1.0), 0.02) *
           std::pow(std::min(distanceM / milersUpToM, 1.0), 0.06);
}

double enduranceExponent(double weeklyM)
{
    return 1 + leastAddedExponent + mostAddedByVolume * std::max(0.0, 1 - weeklyM / ampleWeeklyM);
}

/// Adds what endurance costs or, with the exponent's inverse, takes it off.
double withEndurance(double timeS, double exponent)
{
    return timeS > enduranceFromS ? enduranceFromS * std::pow(timeS / enduranceFromS, exponent) : timeS;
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
    if (!entry.proof) {
        return std::nullopt;
    }
    BestEffort best{.durationS = entry.proof->durationS, .output = entry.proof->output};
    const auto offer = [&](const BestEffort& stretch) {
        constexpr double briefestStretchS = 200;
        if (stretch.durationS > briefestStretchS && stretch.output * stretch.durationS >= targetM / 2 &&
            thresholdProvenBy(stretch.output, stretch.durationS) > thresholdProvenBy(best.output, best.durationS) &&
            isBelieved(entry, stretch)) {
            best = stretch;
        }
    };
    if (targetM < middleDistancesUpToM) {
        std::ranges::for_each(entry.figures().bestEfforts, offer);
        std::ranges::for_each(entry.figures().fastestRuns, offer);
    }
    return PastEffort{entry.workout.id, entry.day, best.output * best.durationS, best.durationS, false};
}

struct Equivalent {
    PastEffort effort;
    double timeS = 0;
    FitnessChange since;
};

/// What the last year's best efforts come to over the distance today, the fastest first.
std::vector<Equivalent> equivalentsOn(const Logbook& logbook, QDate day, double distanceM, double weeklyM)
{
    constexpr int memoryDays = 365;
    std::vector<Equivalent> equivalents;
    const double cost = raceCost(distanceM);
    const WeatherTolerance tolerance(logbook, day);
    for (const Entry& entry : logbook.entriesIn(daysEnding(day, memoryDays))) {
        if (auto effort = pastEffortOf(entry, distanceM)) {
            effort->weatherFactor = tolerance.costOf(entry).factor();
            const double staleWeeks =
                std::max(0.0, static_cast<double>(entry.day.daysTo(day) - freshEffortDays) / daysPerWeek);
            const double tirelessS =
                effort->timeS > enduranceFromS
                    ? withEndurance(effort->timeS, 1 / enduranceExponent(recentRunningOn(logbook, entry.day).weeklyM))
                    : effort->timeS;
            const double timeS = withEndurance(tirelessS / effort->weatherFactor * cost / raceCost(effort->distanceM),
                                               enduranceExponent(weeklyM));
            equivalents.push_back(
                {*effort, timeS * (1 + effortLossPerWeek * staleWeeks) / (effort->wasRace ? 1 : 1 + raceDayGain)});
        }
    }
    // Fitness is dear to look up, and moves an effort too little to bring one of the others to the front.
    constexpr std::size_t mostContenders = 20;
    std::ranges::stable_sort(equivalents, {}, &Equivalent::timeS);
    equivalents.resize(std::min(equivalents.size(), mostContenders));
    const EverydayFitness now = everydayFitnessOn(logbook, day, tolerance);
    for (Equivalent& equivalent : equivalents) {
        equivalent.since = changeBetween(everydayFitnessOn(logbook, equivalent.effort.day, tolerance), now);
        equivalent.timeS /= std::exp(equivalent.since.gain);
    }
    std::ranges::stable_sort(equivalents, {}, &Equivalent::timeS);
    return equivalents;
}

/// 1 for a fresh race, and down to 0 over as many days again.
double freshRaceShare(const PastEffort& effort, QDate day)
{
    return effort.wasRace ? std::clamp(2 - static_cast<double>(effort.day.daysTo(day)) / freshEffortDays, 0.0, 1.0) : 0;
}

/// Leaves the equivalents that count, the weightiest first, and gives their time.
double weighEquivalents(std::vector<Equivalent>& equivalents, QDate day)
{
    constexpr double nearlyBestShare = 1.03;
    constexpr std::size_t mostWitnesses = 3;
    const auto race = std::ranges::find_if(equivalents, [&](const Equivalent& one) {
        return freshRaceShare(one.effort, day) > 0 && one.timeS <= nearlyBestShare * equivalents.front().timeS;
    });
    if (race != equivalents.end()) {
        std::rotate(equivalents.begin(), race, std::next(race));
    }
    // The very best may owe something to a hill or to the GPS, so the next two count a half and a quarter as much.
    // A fresh race needs no second witness.
    const double aloneShare = freshRaceShare(equivalents.front().effort, day);
    equivalents.resize(std::min(equivalents.size(), aloneShare < 1 ? mostWitnesses : 1));
    RunningMean timeS;
    for (double weight = 1; const Equivalent& one : equivalents) {
        timeS.add(one.timeS, std::exchange(weight, weight / 2));
    }
    return std::lerp(*timeS.value(), equivalents.front().timeS, aloneShare);
}

/// Fokkema 2020: marathoners whose longest run was under 25 km were about 5% slower.
double shortLongRunCost(double longestM, double distanceM)
{
    constexpr double neededShare = 0.6;
    constexpr double costOfShortfall = 0.3;
    return 1 + costOfShortfall * std::max(0.0, neededShare - longestM / distanceM);
}

} // namespace

std::optional<RacePrediction> predictRace(const Logbook& logbook, QDate day, double distanceM)
{
    constexpr int fewestRunsToPredict = 6;
    const RecentRunning recent = recentRunningOn(logbook, day);
    if (recent.runCount < fewestRunsToPredict || recent.lastDay.daysTo(day) > longestRunningBreakDays) {
        return std::nullopt;
    }
    std::vector<Equivalent> equivalents = equivalentsOn(logbook, day, distanceM, recent.weeklyM);
    if (equivalents.empty()) {
        return std::nullopt;
    }
    const auto daysOff = static_cast<int>(recent.lastDay.daysTo(day));
    const double timeS = weighEquivalents(equivalents, day) * (1 + lossPerDayOff * std::max(0, daysOff - freeDaysOff));
    RacePrediction prediction{.distanceM = distanceM,
                              .timeS = timeS * shortLongRunCost(recent.longestM, distanceM),
                              .weeklyM = recent.weeklyM,
                              .longestRunM = recent.longestM,
                              .daysOff = daysOff > freeDaysOff ? daysOff : 0,
                              .sinceBest = equivalents.front().since,
                              .hasRacedLately = recent.hasRace};
    std::ranges::transform(equivalents, std::back_inserter(prediction.efforts), &Equivalent::effort);
    prediction.enduranceCostS =
        prediction.timeS - withEndurance(timeS, enduranceExponent(ampleWeeklyM) / enduranceExponent(recent.weeklyM));
    // The longer a race, the worse it can go.
    prediction.rangeS = {0.93 * prediction.timeS, (distanceM > halfMarathonM * 1.2 ? 1.10 : 1.08) * prediction.timeS};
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
