#include "analysis/classification/RepeatFinder.h"

#include "analysis/classification/Bouts.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief {
namespace {

/// The slowest cruise intervals, as a multiple of easy going.
constexpr double slowestRepeats = 1.17;
constexpr std::size_t fewestUnsureRepeats = 3;
/// "Most" of a session: of its bouts, its time or its gain.
constexpr double mostOfSession = 0.7;

/// Hills, wind and traffic make surges too, but not of one length.
std::vector<WorkoutPart> regularOf(std::vector<WorkoutPart> bouts)
{
    constexpr double tolerance = 0.2;
    std::vector<double> durationsS;
    std::ranges::transform(bouts, std::back_inserter(durationsS), &WorkoutPart::durationS);
    const double usualS = median(durationsS).value_or(0);
    std::erase_if(bouts,
                  [&](const WorkoutPart& bout) { return std::abs(bout.durationS - usualS) > tolerance * usualS; });
    return bouts;
}

/// A surge on the way out or home, without the lap presses that the set has, is no repeat.
std::vector<WorkoutPart> withoutStrays(std::vector<WorkoutPart> bouts)
{
    std::vector<WorkoutPart> marked;
    std::ranges::copy_if(bouts, std::back_inserter(marked), &WorkoutPart::isMarked);
    if (marked.size() >= 2 && totalS(marked) >= mostOfSession * totalS(bouts)) {
        std::erase_if(bouts, [&](const WorkoutPart& bout) {
            return bout.startS < marked.front().startS || bout.startS > marked.back().startS;
        });
    }
    return bouts;
}

std::vector<WorkoutPart> recoveriesOf(const std::vector<WorkoutPart>& bouts, const Entry& entry)
{
    return partsOfKind(partsAround(bouts, entry.figures().segments), PartKind::Recovery);
}

/// Enough work, in more than one piece, with real rests between.
bool alternates(const std::vector<WorkoutPart>& bouts, const Entry& entry, const Yardstick& yardstick)
{
    constexpr double leastRestShare = 0.05; // A minute after twenty. Less is a wait at a crossing.
    const double leastContrast = yardstick.sport == Sport::Running ? 1.2 : 1.35;
    const double gainS = yardstick.gainS(bouts);
    const auto isMostOfIt = [&](const WorkoutPart& bout) {
        return yardstick.gainS({&bout, 1}) > mostOfSession * gainS;
    };
    if (gainS < (yardstick.wasMeantHard ? leastSessionGainS / 2 : leastSessionGainS) ||
        std::ranges::any_of(bouts, isMostOfIt)) {
        return false;
    }
    const std::vector<WorkoutPart> recoveries = recoveriesOf(bouts, entry);
    return yardstick.effort(bouts) >= leastContrast * yardstick.effort(recoveries) &&
           totalS(recoveries) >= leastRestShare * totalS(bouts);
}

std::vector<WorkoutPart> repeatsAmong(const std::vector<WorkoutPart>& found, const Entry& entry,
                                      const Yardstick& yardstick)
{
    // Four short climbs on a long ride, or a few bursts in a long run, do not make a session.
    constexpr double leastGainShare = 0.035;
    constexpr double standingRest = 0.6;
    std::vector<WorkoutPart> bouts = withoutStrays(found);
    if (!alternates(bouts, entry, yardstick)) {
        return {};
    }
    if (yardstick.wasMeantHard) {
        return bouts;
    }
    if (yardstick.effort(bouts) < slowestRepeats ||
        yardstick.gainS(bouts) < leastGainShare * joinMoving(entry.figures().segments)->durationS) {
        return {};
    }
    // Every climb and junction makes power swing, so a ride's repeats must be marked or regular.
    const bool isRun = yardstick.sport == Sport::Running;
    const auto markedCount = static_cast<double>(std::ranges::count_if(bouts, &WorkoutPart::isMarked));
    if ((markedCount >= fewestUnsureRepeats && markedCount >= mostOfSession * static_cast<double>(bouts.size())) ||
        (isRun && yardstick.plainEffort(bouts) >= surelyWork)) {
        return bouts;
    }
    std::vector<WorkoutPart> regular = regularOf(bouts);
    const bool areTwoEnough = isRun && yardstick.effort(recoveriesOf(bouts, entry)) < standingRest;
    return totalS(regular) >= mostOfSession * totalS(bouts) &&
                   regular.size() >= (areTwoEnough ? 2 : fewestUnsureRepeats)
               ? regular
               : std::vector<WorkoutPart>{};
}

/// Up one hill again and again, which is no faster than easy running and shows only with the climb credited in full.
std::vector<WorkoutPart> hillRepeats(const Entry& entry, const Yardstick& yardstick)
{
    constexpr double leastClimbFactor = 1.15; // A grade of about 3%.
    const std::vector<Segment>& segments = entry.figures().segments;
    std::vector<Segment> climbs = segments;
    for (Segment& segment : climbs) {
        const bool isClimb = segment.output * segment.durationS >= leastClimbFactor * segment.distanceM;
        segment.output = isClimb ? segment.output : 0;
        segment.distanceM = segment.output * segment.durationS;
    }
    std::vector<WorkoutPart> bouts =
        regularOf(findBouts(climbs, Sport::Running, yardstick.easyOutput, slowestRepeats * yardstick.easyOutput));
    for (WorkoutPart& bout : bouts) {
        bout.distanceM = joinMoving(segmentsBetween(segments, bout.startS, bout.endS))->distanceM;
    }
    const std::vector<WorkoutPart> descents = regularOf(recoveriesOf(bouts, entry));
    // On a rolling route the way down is run as well as the way up.
    constexpr double easedDescent = 0.9;
    return descents.size() >= fewestUnsureRepeats && 2 * descents.size() > bouts.size() &&
                   yardstick.effort(descents) < easedDescent
               ? bouts
               : std::vector<WorkoutPart>{};
}

} // namespace

std::vector<WorkoutPart> findRepeats(const Entry& entry, const Yardstick& yardstick)
{
    std::vector<WorkoutPart> repeats = pickWork(entry, yardstick, repeatsAmong);
    return repeats.empty() && yardstick.sport == Sport::Running ? hillRepeats(entry, yardstick) : repeats;
}

} // namespace debrief
