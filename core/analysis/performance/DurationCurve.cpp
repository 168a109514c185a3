#include "analysis/performance/DurationCurve.h"

#include "analysis/logbook/Readings.h"
#include "analysis/statistics/Statistics.h"
#include "analysis/thresholds/Belief.h"

namespace debrief {
namespace {

/// A point has no pulse of its own, and may be a doubted stretch thinned out with honest running. So the workout's best
/// efforts on either side of it must be believed as well.
bool isPointBelieved(const Entry& entry, const CurvePoint& point)
{
    const std::vector<BestEffort>& efforts = entry.figures().bestEfforts;
    const double durationS = point.durationS;
    const auto longer = std::ranges::lower_bound(efforts, durationS, {}, &BestEffort::durationS);
    const bool isExact = longer != efforts.end() && longer->durationS == durationS;
    const std::span<const BestEffort> around(isExact || longer == efforts.begin() ? longer : longer - 1,
                                             longer == efforts.end() ? longer : longer + 1);
    return !around.empty() && std::ranges::all_of(around, [&](const BestEffort& effort) {
        return isBelieved(entry, effort) &&
               isBelieved(entry, {.durationS = durationS, .output = point.output, .heartRateBpm = effort.heartRateBpm});
    });
}

std::optional<CriticalOutput> fitCriticalOutput(const Logbook& logbook, const std::vector<CurveBest>& bests,
                                                Sport sport)
{
    constexpr ValueRange fittedS{3 * secondsPerMinute, twentyMinutesS};
    constexpr ValueRange usualReserveM{50, 450};
    constexpr ValueRange usualReserveJ{4000, 40'000};
    std::vector<double> seconds;
    std::vector<double> work;
    for (const CurveBest& best : bests) {
        if (fittedS.contains(best.durationS)) {
            seconds.push_back(best.durationS);
            work.push_back(best.durationS * best.output);
        }
    }
    const auto line = fitLine(seconds, work);
    if (!line || seconds.back() < fittedS.high ||
        !(sport == Sport::Running ? usualReserveM : usualReserveJ).contains(line->intercept)) {
        return std::nullopt;
    }
    // All-out efforts lie on the line, and no longer one lies above it.
    constexpr double mostOffLineShare = 0.04;
    constexpr double mostOverLineShare = 0.02;
    const bool isOffLine = std::ranges::any_of(bests, [&](const CurveBest& best) {
        const double overShare = best.output * best.durationS / line->at(best.durationS) - 1;
        return fittedS.contains(best.durationS) ? std::abs(overShare) > mostOffLineShare
                                                : best.durationS > fittedS.high && overShare > mostOverLineShare;
    });
    constexpr double leastOverEasySpeed = 1.12;
    constexpr double leastThresholdShare = 0.92;
    const Entry& longest = *logbook.find(std::ranges::find(bests, fittedS.high, &CurveBest::durationS)->id);
    const auto threshold = thresholdOutput(sport, longest.thresholds);
    const bool isTooLow = (longest.easy && line->slope < leastOverEasySpeed * longest.easy->output) ||
                          (threshold && line->slope < leastThresholdShare * threshold->value);
    // The quickest minutes of one long effort lie on a line too, and were not all-out.
    const auto briefest = std::ranges::lower_bound(bests, fittedS.low, {}, &CurveBest::durationS);
    const bool isOneEffort = briefest->id == longest.workout.id && longest.race;
    return isOffLine || isTooLow || isOneEffort ? std::nullopt
                                                : std::optional(CriticalOutput{line->slope, line->intercept});
}

} // namespace

const CurveBest* DurationCurve::at(double durationS) const
{
    const auto found = std::ranges::find(bests, durationS, &CurveBest::durationS);
    return found == bests.end() ? nullptr : &*found;
}

DurationCurve durationCurveOf(const Logbook& logbook, Sport sport, DateRange range)
{
    std::map<float, CurveBest> byDuration;
    for (const Entry& entry : logbook.entriesIn(range)) {
        if (entry.summary().sport != sport) {
            continue;
        }
        for (CurvePoint point : entry.figures().curve) {
            // On a track the GPS runs long, and the race's own distance knows better.
            constexpr double wholeRaceShare = 0.9;
            if (entry.race && point.durationS >= wholeRaceShare * entry.race->timeS) {
                point.output = std::min(point.output, static_cast<float>(entry.race->speedMps()));
            }
            const auto known = byDuration.find(point.durationS);
            if ((known == byDuration.end() || point.output > known->second.output) && isPointBelieved(entry, point)) {
                byDuration[point.durationS] = {point.durationS, point.output, entry.workout.id, entry.day};
            }
        }
    }
    DurationCurve curve;
    std::ranges::copy(byDuration | std::views::values, std::back_inserter(curve.bests));
    for (std::size_t i = curve.bests.size(); i > 1; --i) {
        const CurveBest& longer = curve.bests[i - 1];
        if (CurveBest& shorter = curve.bests[i - 2]; shorter.output < longer.output) {
            shorter = {shorter.durationS, longer.output, longer.id, longer.day};
        }
    }
    // A day's hike that was saved as a run would flatten the rest of the curve.
    constexpr double steepestFallShare = 0.7;
    const auto cliff =
        std::ranges::adjacent_find(curve.bests, [sport](const CurveBest& shorter, const CurveBest& longer) {
            return sport == Sport::Running && longer.durationS > secondsPerHour &&
                   longer.output < steepestFallShare * shorter.output;
        });
    curve.bests.erase(cliff == curve.bests.end() ? cliff : cliff + 1, curve.bests.end());
    curve.critical = fitCriticalOutput(logbook, curve.bests, sport);
    return curve;
}

} // namespace debrief
