#include "analysis/performance/RaceReview.h"

#include "analysis/logbook/Readings.h"
#include "analysis/performance/RacePrediction.h"
#include "analysis/statistics/Statistics.h"
#include "analysis/thresholds/Belief.h"

#include <algorithm>

namespace debrief {
namespace {

constexpr int buildUpWeeks = 8;
/// Below this, kilometre splits are too coarse to tell of pacing.
constexpr double shortestPacedM = 3000;

std::optional<BuildUp> buildUpTo(const Logbook& logbook, QDate day)
{
    const DateRange weeks = daysEnding(day.addDays(-1), buildUpWeeks * daysPerWeek);
    BuildUp buildUp;
    for (const Outing& outing : logbook.outingsIn(weeks)) {
        const double metres = outing.sport == Sport::Running ? outing.distanceM.value_or(0) : 0;
        buildUp.weeklyM += metres / buildUpWeeks;
        buildUp.longestM = std::max(buildUp.longestM, metres);
    }
    return logbook.entries.front().day <= weeks.first && buildUp.longestM > 0 ? std::optional(buildUp) : std::nullopt;
}

Performance performanceOf(const Logbook& logbook, const Entry& entry, double distanceM, double timeS)
{
    return {.day = entry.day,
            .timeS = timeS,
            .wasRace = entry.race && entry.race->distanceM == distanceM,
            .temperatureC = temperatureC(entry.workout),
            .buildUp = buildUpTo(logbook, entry.day)};
}

std::optional<Performance> bestBefore(const Logbook& logbook, const Entry& race)
{
    const Entry* best = nullptr;
    std::optional<double> bestS;
    for (const Entry& entry : std::span(logbook.entries.data(), &race)) {
        if (const auto timeS = timeOver(entry, race.race->distanceM); timeS && (!bestS || timeS < bestS)) {
            best = &entry;
            bestS = timeS;
        }
    }
    return bestS ? std::optional(performanceOf(logbook, *best, race.race->distanceM, *bestS)) : std::nullopt;
}

/// The race's whole kilometres, as the watch counted them.
std::span<const Split> splitsIn(const Entry& entry)
{
    const std::vector<Split>& splits = entry.figures().splits;
    return {std::ranges::upper_bound(splits, entry.race->startS, {}, &Split::endS),
            std::ranges::upper_bound(splits, entry.race->startS + entry.race->timeS, {}, &Split::endS)};
}

/// Halfway by the watch's own distance, which runs long in both halves alike.
std::optional<Halves> halvesOf(const Entry& entry, const WorkoutPart& race)
{
    double halfwayM = race.distanceM / 2;
    for (const Segment& segment : segmentsBetween(entry.figures().segments, 0, race.startS)) {
        halfwayM += segment.distanceM;
    }
    const std::vector<Split>& splits = entry.figures().splits;
    const auto passed = static_cast<std::size_t>(halfwayM / metresPerKm);
    if (passed == 0 || passed >= splits.size()) {
        return std::nullopt;
    }
    const double halfwayS = std::lerp(double{splits[passed - 1].endS}, double{splits[passed].endS},
                                      halfwayM / metresPerKm - static_cast<double>(passed));
    const double firstS = std::round(halfwayS - race.startS);
    return firstS > 0 && firstS < entry.race->timeS
               ? std::optional(Halves{firstS, std::round(entry.race->timeS) - firstS})
               : std::nullopt;
}

/// The first kilometre from which the rest was run clearly slower than the first half, hills allowed for.
std::optional<Slowdown> slowdownOf(const Entry& entry)
{
    constexpr double brokenShare = 1.07; // An ordinary fade is 2 to 4%.
    constexpr std::size_t confirmingKm = 3;
    const std::span<const Split> splits = splitsIn(entry);
    std::vector<double> flatS;
    for (std::size_t i = 1; i < splits.size(); ++i) {
        flatS.push_back((splits[i].endS - splits[i - 1].endS) / std::sqrt(splits[i].gradeFactor));
    }
    if (flatS.size() < 2 * confirmingKm) {
        return std::nullopt;
    }
    const double brokenS = brokenShare * *median({flatS.begin(), flatS.begin() + std::ssize(flatS) / 2});
    const auto staysBroken = [&](std::size_t from) {
        const std::span<const double> rest = std::span(flatS).subspan(from);
        const auto brokenCount = std::ranges::count_if(rest, [&](double seconds) { return seconds >= brokenS; });
        return rest.front() >= brokenS && *mean(rest.first(confirmingKm)) >= brokenS && *mean(rest) >= brokenS &&
               4 * brokenCount >= 3 * std::ssize(rest);
    };
    for (std::size_t i = flatS.size() / 3; i + confirmingKm <= flatS.size(); ++i) {
        if (staysBroken(i)) {
            const auto speedMps = [&](std::size_t from, std::size_t to) {
                return metresPerKm * static_cast<double>(to - from) / (splits[to].endS - splits[from].endS);
            };
            return Slowdown{metresPerKm * static_cast<double>(i + 1), speedMps(0, i), speedMps(i, flatS.size())};
        }
    }
    return std::nullopt;
}

std::optional<double> expectedTimeS(const Logbook& logbook, const Entry& race)
{
    const auto predicted = predictRace(logbook, race.day.addDays(-1), race.race->distanceM);
    return predicted ? std::optional(predicted->timeS) : std::nullopt;
}

} // namespace

std::optional<double> timeOver(const Entry& entry, double distanceM)
{
    if (entry.summary().sport != Sport::Running || entry.summary().surface == Surface::Indoor || !entry.output) {
        return std::nullopt;
    }
    if (entry.race && entry.race->distanceM == distanceM) {
        return entry.race->timeS;
    }
    for (const BestEffort& effort : entry.figures().fastestRuns) {
        if (effort.distanceM == distanceM && isBelieved(entry, effort)) {
            return effort.durationS;
        }
    }
    // A row of a table has only its totals. A watch reads a measured course a little long.
    constexpr ValueRange sameDistanceShares{1, 1.03};
    const BestEffort whole{.durationS = entry.summary().elapsedS,
                           .output = distanceM / entry.summary().elapsedS,
                           .heartRateBpm = entry.heartRateBpm};
    return entry.figures().segments.empty() && sameDistanceShares.contains(*entry.summary().distanceM / distanceM) &&
                   isBelieved(entry, whole)
               ? std::optional(whole.durationS)
               : std::nullopt;
}

std::optional<RaceReview> reviewRace(const Logbook& logbook, const Outing& outing)
{
    if (!outing.race) {
        return std::nullopt;
    }
    const Entry& entry = *logbook.find(outing.mainId);
    const WorkoutPart part = partsOfKind(entry.parts, PartKind::Steady).front();
    const RaceResult& race = *outing.race;
    RaceReview review{.distanceM = race.distanceM,
                      .isUsualDistance = race.isUsualDistance,
                      .result = performanceOf(logbook, entry, race.distanceM, race.timeS),
                      .weather = outing.weather,
                      .weatherCost = WeatherTolerance(logbook, outing.day).costOf(outing)};
    // A triathlon's run follows a ride, and is no match for a fresh one.
    if (race.isUsualDistance && !entry.summary().isMultisportLeg && outing.surface != Surface::Indoor) {
        review.previousBest = bestBefore(logbook, entry);
        review.expectedS = race.distanceM >= shortestPacedM ? expectedTimeS(logbook, entry) : std::nullopt;
    }
    for (const Race& saved : logbook.profile.races) {
        constexpr ValueRange sameRaceShares{0.95, 1.05};
        if (saved.day == outing.day && sameRaceShares.contains(race.distanceM / saved.distanceM)) {
            review.goalS = saved.goalS;
        }
    }
    if (race.distanceM >= shortestPacedM) {
        review.halves = halvesOf(entry, part);
        // Walking the climbs and stopping to eat is how an ultra or a mountain race is run.
        review.slowdown = race.isUsualDistance && outing.surface != Surface::Trail ? slowdownOf(entry) : std::nullopt;
    }
    if (const auto running = joinMoving(segmentsBetween(entry.figures().segments, part.startS, part.endS))) {
        review.hillCostShare = 1 - running->speedMps() / running->output;
    }
    return review;
}

} // namespace debrief
