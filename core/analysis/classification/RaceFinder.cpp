#include "analysis/classification/RaceFinder.h"

#include "analysis/classification/Bouts.h"
#include "analysis/classification/RaceCourse.h"
#include "analysis/classification/RepeatFinder.h"
#include "analysis/classification/SteadyFinder.h"
#include "analysis/classification/Titles.h"
#include "analysis/classification/UsualTraining.h"
#include "analysis/logbook/Readings.h"
#include "analysis/thresholds/Belief.h"
#include "analysis/thresholds/ThresholdEstimates.h"

#include <algorithm>

namespace debrief {
namespace {

/// A watch left running for a while after the finish, or started early.
constexpr double wholeRunShare = 0.95;

/// A stumble or a gate; more is a stop.
constexpr double mostWallClockShare = 1.01;

/// The run's one sustained effort; the whole run where that is most of it, and it went without a stop.
std::optional<WorkoutPart> candidateOf(const Entry& entry, Yardstick yardstick)
{
    yardstick.wasMeantHard = true;
    const auto steady = findSteadyWork(entry, yardstick);
    if (!steady) {
        return std::nullopt;
    }
    const WorkoutPart whole = wholeRaceOf(entry);
    const std::vector<Segment> segments = segmentsOf(entry);
    const double runningS = joinMoving(segmentsBetween(segments, whole.startS, whole.endS)).value_or(whole).durationS;
    const double share = steady->distanceM / whole.distanceM;
    const bool isEven = effortOf(whole, Sport::Running) >= wholeRunShare * effortOf(*steady, Sport::Running);
    if (runningS >= wholeRunShare * (whole.endS - whole.startS) && isEven &&
        (share >= wholeRunShare || courseDistanceM(whole.distanceM))) {
        return whole;
    }
    return steady->endS - steady->startS <= mostWallClockShare * steady->durationS ? steady : std::nullopt;
}

double runningSBetween(const Entry& entry, double startS, double endS)
{
    double seconds = 0;
    for (const Segment& segment : entry.figures().segments) {
        seconds += segment.movement == Movement::Moving
                       ? std::max(0.0, std::min(endS, segment.endS()) - std::max<double>(startS, segment.startS))
                       : 0;
    }
    return seconds;
}

/// Racers wait on the line, and stop when they cross it.
bool hasStartLine(const Entry& entry, const WorkoutPart& effort)
{
    constexpr double lookS = 60;
    return runningSBetween(entry, effort.startS - lookS, effort.startS) < lookS / 2 &&
           runningSBetween(entry, effort.endS, effort.endS + lookS) < lookS / 2;
}

/// A workout follows its warm-up at once. A track racer waits to be called, with no more than a few strides.
bool followsAWait(const Entry& entry, const WorkoutPart& race)
{
    constexpr double waitS = 15 * secondsPerMinute;
    return race.startS >= waitS && runningSBetween(entry, race.startS - waitS, race.startS) < waitS / 5;
}

/// A progression run ends at a racing pace, but no race is begun a tenth slower than it is finished.
bool isBuiltUp(const Entry& entry, const WorkoutPart& race)
{
    constexpr double mostLateOverEarly = 1.1;
    const double middleS = std::midpoint(race.startS, race.endS);
    const auto early = joinMoving(segmentsBetween(entry.figures().segments, race.startS, middleS));
    const auto late = joinMoving(segmentsBetween(entry.figures().segments, middleS, race.endS));
    return early && late && race.durationS >= briefestSustainedS &&
           effortOf(*late, Sport::Running) > mostLateOverEarly * effortOf(*early, Sport::Running);
}

/// A race is the only hard thing in its recording.
bool standsAlone(const Entry& entry, const WorkoutPart& race, const Yardstick& yardstick)
{
    std::vector<WorkoutPart> others = findRepeats(entry, yardstick);
    std::erase_if(others, [&](const WorkoutPart& bout) { return bout.endS > race.startS && bout.startS < race.endS; });
    return yardstick.gainS(others) < yardstick.gainS({&race, 1}) / 2;
}

/// The threshold speed that the athlete's best for a race of this length stands for.
double bestMpsFor(const WorkoutPart& race, const Entry& entry, const Yardstick& yardstick)
{
    if (entry.thresholds.isFrom(ThresholdKind::RunPace, ThresholdSource::Athlete)) {
        return thresholdOutput(Sport::Running, entry.thresholds)->value;
    }
    // One who has not raced this year could do better than their briskest training run.
    const EarlierBests& bests = entry.earlierBests;
    return std::max(race.durationS < briefestSustainedS ? bests.briefMps : bests.sustainedMps,
                    yardstick.easyOutput / everydayIntensity(Sport::Running));
}

/// How near that best it must come. The less else says "race", the nearer; absent where nothing else does.
std::optional<double> leastShareOfBest(const WorkoutPart& race, const Entry& entry, const Yardstick& yardstick)
{
    constexpr double longerThanATempoM = 14'000;
    const bool isTitled = kindInTitle(entry.summary().name) == WorkoutKind::Race;
    // The watch is started for a race. A quick stretch inside a run is as often a workout.
    const bool isFirst = !joinMoving(segmentsBetween(entry.figures().segments, 0, race.startS));
    if (!courseDistanceM(race.distanceM)) {
        // Cross-country and trail races are of any length. Totals alone cannot tell them from a good tempo.
        const bool mayBeOne = isFirst && race.distanceM > longestTrackRaceM && !entry.figures().segments.empty();
        return isTitled || mayBeOne ? std::optional(isTitled ? 0.94 : 1.0) : std::nullopt;
    }
    const bool isLongAndHard = race.distanceM > longerThanATempoM && entry.heartRateBpm && yardstick.easyBpm &&
                               race.heartRateBpm >= *yardstick.easyBpm + 3 * raisedPulseBpm;
    if (isTitled || (isFirst && isLongAndHard)) {
        return 0.85;
    }
    const bool isTrackRace = courseDistanceM(race.distanceM) <= longestTrackRaceM;
    return isFirst || (isTrackRace && followsAWait(entry, race)) ? 0.94 : 0.97;
}

} // namespace

std::optional<WorkoutPart> findRace(const Entry& entry, const Yardstick& yardstick)
{
    const ActivitySummary& summary = entry.summary();
    const bool isRowWithStops = entry.figures().segments.empty() && wholeRunShare * summary.elapsedS > summary.timerS;
    if (!entry.output || summary.surface == Surface::Indoor || isRowWithStops) {
        return std::nullopt;
    }
    const auto race = candidateOf(entry, yardstick);
    if (!race) {
        return std::nullopt;
    }
    const auto leastShare = leastShareOfBest(*race, entry, yardstick);
    const double provenMps = thresholdProvenBy(effortOf(*race, Sport::Running), race->durationS);
    const BestEffort effort{
        .durationS = race->durationS, .output = race->speedMps(), .heartRateBpm = race->heartRateBpm};
    return leastShare && provenMps >= *leastShare * bestMpsFor(*race, entry, yardstick) && isBelieved(entry, effort) &&
                   hasStartLine(entry, *race) && !isBuiltUp(entry, *race) && standsAlone(entry, *race, yardstick)
               ? race
               : std::nullopt;
}

std::optional<WorkoutPart> locateRace(const Entry& entry, const std::optional<Yardstick>& yardstick)
{
    if (!entry.output) {
        return std::nullopt;
    }
    const WorkoutPart whole = wholeRaceOf(entry);
    const auto found = yardstick && whole.distanceM < shortestMarathonM ? candidateOf(entry, *yardstick) : std::nullopt;
    return found && (found->isMarked || courseDistanceM(found->distanceM) ||
                     (hasStartLine(entry, *found) && !courseDistanceM(whole.distanceM)))
               ? *found
               : whole;
}

} // namespace debrief
