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
/// Below this multiple of easy going, a recovery was stood or walked.
constexpr double standingRest = 0.6;

double medianS(const std::vector<WorkoutPart>& parts)
{
    std::vector<double> durationsS;
    std::ranges::transform(parts, std::back_inserter(durationsS), &WorkoutPart::durationS);
    return median(std::move(durationsS)).value_or(0);
}

/// Hills, wind and traffic make surges too, but not of one length.
std::vector<WorkoutPart> regularOf(std::vector<WorkoutPart> bouts)
{
    constexpr double tolerance = 0.2;
    const double usualS = medianS(bouts);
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

/// A hill on the way to the track, or the same one on each lap of a park: after minutes of plain running, the next
/// bout is no repeat of it.
std::vector<WorkoutPart> withoutDistantOnes(std::vector<WorkoutPart> bouts, const Entry& entry,
                                            const Yardstick& yardstick)
{
    constexpr double longestJogS = 5 * secondsPerMinute;
    const auto isDistant = [&](const WorkoutPart& bout, const std::vector<WorkoutPart>& pair) {
        const std::vector<WorkoutPart> between = recoveriesOf(pair, entry);
        return !bout.isMarked && totalS(between) > std::max(longestJogS, 3 * bout.durationS) &&
               yardstick.effort(between) >= standingRest;
    };
    while (bouts.size() > 1 && isDistant(bouts.front(), {bouts.begin(), bouts.begin() + 2})) {
        bouts.erase(bouts.begin());
    }
    while (bouts.size() > 1 && isDistant(bouts.back(), {bouts.end() - 2, bouts.end()})) {
        bouts.pop_back();
    }
    return bouts.size() > 1 ? bouts : std::vector<WorkoutPart>{};
}

} // namespace

bool areStrides(const std::vector<WorkoutPart>& repeats, const Entry& entry)
{
    constexpr double longestUsualStrideS = 25;
    constexpr double longestRestS = 90; // Sprints take minutes.
    constexpr double leastEasyOverStrides = 10;
    const std::vector<WorkoutPart> parts = partsAround(repeats, entry.figures().segments);
    const std::vector<WorkoutPart> rests = partsOfKind(parts, PartKind::Recovery);
    const double easyS = totalS(parts) - totalS(rests) - totalS(repeats);
    return medianS(repeats) <= longestUsualStrideS && medianS(rests) <= longestRestS &&
           easyS >= leastEasyOverStrides * totalS(repeats);
}

std::vector<WorkoutPart> findRepeats(const Entry& entry, const Yardstick& yardstick)
{
    std::vector<WorkoutPart> repeats = pickWork(entry, yardstick, repeatsAmong);
    if (yardstick.sport != Sport::Running) {
        return repeats;
    }
    if (repeats.empty()) {
        repeats = hillRepeats(entry, yardstick);
    }
    return yardstick.wasMeantHard ? repeats : withoutDistantOnes(std::move(repeats), entry, yardstick);
}

} // namespace debrief
