#include "analysis/classification/SteadyFinder.h"

#include "analysis/thresholds/Belief.h"

namespace debrief {
namespace {

/// The run of bouts with most work in it, less the lapses between them.
std::span<const WorkoutPart> closestRunOf(std::span<const WorkoutPart> bouts)
{
    constexpr double longestLetUpS = 3 * secondsPerMinute;
    std::span<const WorkoutPart> best;
    double bestScoreS = 0;
    double scoreS = 0;
    for (std::size_t first = 0, last = 0; last < bouts.size(); ++last) {
        const double lapseS = last > 0 ? bouts[last].startS - bouts[last - 1].endS : 0;
        scoreS -= lapseS;
        if (scoreS < 0 || lapseS > longestLetUpS) {
            first = last;
            scoreS = 0;
        }
        scoreS += bouts[last].durationS;
        if (scoreS > bestScoreS) {
            bestScoreS = scoreS;
            best = bouts.subspan(first, last + 1 - first);
        }
    }
    return best;
}

/// A raised pulse tells work from a good day. Without one, the pace alone must show more.
bool costEffort(const WorkoutPart& work, const Entry& entry, const Yardstick& yardstick)
{
    constexpr double leastWithoutPulse = 1.15;
    // After weeks of nothing but warm-ups, an ordinary run looks quick. It is still far from the athlete's best.
    constexpr double leastShareOfBest = 0.88;
    const double effort = yardstick.effort({&work, 1});
    if (effort < leastShareOfBest * std::min(entry.earlierBests.sustainedMps / yardstick.easyOutput, mostOverEasy)) {
        return false;
    }
    const bool hasPulse = entry.heartRateBpm && work.heartRateBpm && yardstick.easyBpm;
    return hasPulse ? *work.heartRateBpm >= *yardstick.easyBpm + raisedPulseBpm : effort >= leastWithoutPulse;
}

std::vector<WorkoutPart> steadyAmong(const std::vector<WorkoutPart>& bouts, const Entry& entry,
                                     const Yardstick& yardstick)
{
    constexpr double briefestTempoS = 10 * secondsPerMinute;
    constexpr double briefestEffortS = 100; // A fast 800 m.
    const std::span<const WorkoutPart> best = closestRunOf(bouts);
    if (best.empty()) {
        return {};
    }
    const std::vector<Segment> segments = segmentsOf(entry);
    std::vector work{*joinMoving(segmentsBetween(segments, best.front().startS, best.back().endS))};
    work.front().isMarked = best.front().isMarked && best.back().isMarked;
    const bool isOneHardEffort = best.size() == 1 && totalS(best) >= briefestEffortS &&
                                 yardstick.plainEffort(work) >= surelyWork &&
                                 yardstick.gainS(work) >= leastSessionGainS;
    const bool isSustained = yardstick.wasMeantHard
                                 ? totalS(best) >= briefestTempoS / 2
                                 : totalS(best) >= briefestTempoS && (yardstick.effort(work) >= surelyWork ||
                                                                      costEffort(work.front(), entry, yardstick));
    // Beyond what this athlete could do, it was a bicycle or the GPS.
    const bool isDoubted = yardstick.sport == Sport::Running &&
                           thresholdProvenBy(work.front().speedMps(), work.front().durationS) >
                               sprintShare(work.front().durationS) * mostOverEasyIfVouched * yardstick.easyOutput;
    return (isOneHardEffort || isSustained) && !isDoubted ? work : std::vector<WorkoutPart>{};
}

} // namespace

std::optional<WorkoutPart> findSteadyWork(const Entry& entry, const Yardstick& yardstick)
{
    const std::vector<WorkoutPart> work = pickWork(entry, yardstick, steadyAmong);
    return work.empty() ? std::nullopt : std::optional(work.front());
}

} // namespace debrief
