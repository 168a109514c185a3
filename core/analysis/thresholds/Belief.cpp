#include "analysis/thresholds/Belief.h"

#include "analysis/logbook/Readings.h"

#include <deque>

namespace debrief {
namespace {

constexpr int bestMemoryDays = 365;
/// Anything briefer is a sprint.
constexpr double briefestProofS = 4 * secondsPerMinute;

/// A miler has more speed than their easy pace suggests.
constexpr double mostOverEasyIfBrief = 1 / 0.65;
/// A breakthrough race.
constexpr double mostOverBest = 1.05;
/// The men's hour record.
constexpr double fastestThresholdMps = 5.93;

/// The highest threshold that a run of this athlete's could prove.
double believableThresholdMps(const Entry& entry, const BestEffort& effort)
{
    constexpr double clearlyRaisedBpm = 10;
    if (!entry.easy) {
        return fastestThresholdMps;
    }
    const double byBest =
        std::min(mostOverBest * entry.earlierBests.briefMps, mostOverEasyIfVouched * entry.easy->output);
    const bool hasPulse = entry.heartRateBpm && effort.heartRateBpm && entry.easy->heartRateBpm;
    const bool isBrief = effort.durationS < briefestSustainedS / 2;
    double byEasy = (isBrief ? mostOverEasyIfBrief : mostOverEasy) * entry.easy->output;
    if (hasPulse && *effort.heartRateBpm >= *entry.easy->heartRateBpm + clearlyRaisedBpm) {
        byEasy = mostOverEasyIfVouched * entry.easy->output;
    } else if (hasPulse && *effort.heartRateBpm <= *entry.easy->heartRateBpm && effort.durationS >= briefestProofS) {
        // Nobody sets a best at their jogging pulse. It was a bicycle, or the GPS. But a wrist sensor can trail the
        // whole of a track race.
        return std::max(isBrief ? byBest : entry.earlierBests.briefMps, leastOverEasy * entry.easy->output);
    }
    return std::min(fastestThresholdMps, std::max(byBest, byEasy));
}

std::optional<Proof> proofOf(const Entry& entry, double briefestS, double longestS = HUGE_VAL)
{
    const Sport sport = entry.summary().sport;
    std::optional<Proof> best;
    const auto offer = [&](const BestEffort& effort) {
        if (effort.durationS < briefestS || effort.durationS > longestS) {
            return;
        }
        const double threshold = sport == Sport::Cycling
                                     ? effort.output * (effort.durationS < secondsPerHour ? twentyMinutesToHour : 1)
                                     : thresholdProvenBy(effort.output, effort.durationS);
        if ((!best || threshold > best->thresholdOutput) && isBelieved(entry, effort)) {
            best = Proof{threshold, effort.durationS, effort.output};
        }
    };
    std::ranges::for_each(entry.figures().bestEfforts, offer);
    std::ranges::for_each(entry.figures().fastestRuns, offer);
    // A race's best stretch is the whole of it, and a row of a table has no other.
    const ActivitySummary& summary = entry.summary();
    const auto speedMps = trustedSpeedMps(entry.workout);
    if (sport == Sport::Swimming && speedMps) {
        offer({.durationS = entry.figures().swimTimeS.value_or(summary.timerS), .output = *speedMps});
    } else if (sport == Sport::Running && speedMps && entry.output) {
        offer({.durationS = summary.elapsedS,
               .output = std::min(*speedMps, *entry.output) * countedTimerS(entry.workout) / summary.elapsedS,
               .heartRateBpm = entry.heartRateBpm});
    }
    return best;
}

/// Anyone may have left jogging behind, so only a pace that few can hold is doubted.
bool isTooFast(const EasyRunning& run, const EasyRunning& usual)
{
    constexpr double seldomHeldMps = 4.5;
    constexpr double fastestRaceOverEasy = 1.55;
    return run.output > std::max(seldomHeldMps, fastestRaceOverEasy * usual.output) &&
           run.runningS >= briefestSustainedS;
}

/// The highest of the values that were added in the last year.
class BestOfYear {
public:
    [[nodiscard]] double on(QDate day)
    {
        while (!m_bests.empty() && m_bests.front().first.daysTo(day) > bestMemoryDays) {
            m_bests.pop_front();
        }
        return m_bests.empty() ? 0 : m_bests.front().second;
    }

    void add(QDate day, const std::optional<Proof>& proof)
    {
        if (!proof) {
            return;
        }
        while (!m_bests.empty() && m_bests.back().second <= proof->thresholdOutput) {
            m_bests.pop_back();
        }
        m_bests.emplace_back(day, proof->thresholdOutput);
    }

private:
    std::deque<std::pair<QDate, double>> m_bests; ///< Each is older and higher than the next.
};

} // namespace

double raceIntensity(double durationS)
{
    return std::pow(durationS / secondsPerHour, 1 / riegelExponent - 1);
}

double thresholdProvenBy(double speedMps, double durationS)
{
    return speedMps / raceIntensity(durationS);
}

double sprintShare(double durationS)
{
    return durationS < briefestProofS ? 1.1 : 1;
}

bool isBelieved(const Entry& entry, const BestEffort& effort)
{
    const ActivitySummary& summary = entry.summary();
    if (!entry.output || summary.sport != Sport::Running) {
        // A river's speed proves nothing.
        return entry.output && summary.surface != Surface::OpenWater;
    }
    // A treadmill's speed is the watch's guess.
    return summary.surface != Surface::Indoor &&
           thresholdProvenBy(effort.output, effort.durationS) <=
               sprintShare(effort.durationS) * believableThresholdMps(entry, effort);
}

void weighEfforts(std::span<Entry> entries)
{
    EasyBaseline baseline;
    BestOfYear brief;
    BestOfYear sustained;
    for (Entry& entry : entries) {
        const Sport sport = entry.summary().sport;
        if (sport != Sport::Running) {
            entry.proof = proofOf(entry, sport == Sport::Cycling ? twentyMinutesS : Outing::shortestTrainingS);
            continue;
        }
        entry.easy = baseline.on(entry.day, entry.summary().surface);
        entry.earlierBests = {brief.on(entry.day), sustained.on(entry.day)};
        const auto& own = entry.ownEasy;
        entry.isTooFastToBeRun = own && entry.easy && !entry.workout.edits.kind && isTooFast(*own, *entry.easy);
        if (entry.isTooFastToBeRun) {
            entry.output.reset();
            continue;
        }
        entry.proof = proofOf(entry, briefestSustainedS);
        brief.add(entry.day, proofOf(entry, briefestProofS, briefestSustainedS));
        brief.add(entry.day, entry.proof);
        sustained.add(entry.day, entry.proof);
        if (own && !entry.workout.edits.wasIll) {
            baseline.add(entry.day, entry.summary().surface, *own);
        }
    }
}

} // namespace debrief
