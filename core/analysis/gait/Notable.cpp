#include "analysis/gait/Notable.h"

#include "analysis/gait/EpisodeViews.h"
#include "analysis/gait/Metrics.h"

#include <algorithm>
#include <map>

namespace debrief {
namespace {

/// Less is a kerb, a corner or a look at the watch.
constexpr double shortestEpisodeS = 30;

enum class NaturalChange { Climb, Descent, Faster, Slower };

NaturalChange naturalChangeOf(const GaitEpisode& episode, double usualSpeedMps)
{
    if (episode.cause == GaitCause::Elevation) {
        return episode.grade > 0 ? NaturalChange::Climb : NaturalChange::Descent;
    }
    return episode.speedMps > usualSpeedMps ? NaturalChange::Faster : NaturalChange::Slower;
}

double timerSOf(std::size_t block)
{
    return static_cast<double>(block * gaitBlockS);
}

/// Legs are stiff and a strap is still dry at first, and a slow start is a warm-up however long it lasts.
bool isWarmingUp(const GaitEpisode& episode, const FittedGait& gait)
{
    constexpr std::size_t longestSettling = 10 * blocksPerMinute;
    const bool isSlowStart = episode.cause == GaitCause::Pace && episode.speedMps < gait.conditions.usualSpeedMps;
    return episode.startTimerS < timerSOf(gait.blocks.early().begin) &&
           (isSlowStart || episode.endTimerS <= timerSOf(gait.blocks.running.front() + longestSettling));
}

bool isCoolingDown(const GaitEpisode& episode, const FittedGait& gait)
{
    const std::vector<std::size_t>& running = gait.blocks.running;
    return episode.cause == GaitCause::Pace && episode.speedMps < gait.conditions.usualSpeedMps &&
           episode.endTimerS >= timerSOf(running.at(running.size() - blocksPerMinute));
}

/// Repeats with the timer stopped between them follow each other in timer time, and look like one long change.
int boutsIn(const GaitMoment& moment, const RunningBlocks& blocks)
{
    int count = 1;
    for (std::size_t i = 1; i < blocks.running.size(); ++i) {
        const bool followsHalt = blocks.running[i] > blocks.running[i - 1] + 1;
        const bool isInside =
            timerSOf(blocks.running[i - 1]) >= moment.timerS.low && timerSOf(blocks.running[i]) < moment.timerS.high;
        count += followsHalt && isInside ? 1 : 0;
    }
    return count;
}

/// A change of pace that comes three times at a like size was meant.
bool areRepeats(const std::vector<GaitEpisode>& episodes, const RunningBlocks& blocks)
{
    constexpr int fewestRepeats = 3;
    double highestZ = 0;
    for (const GaitEpisode& episode : episodes) {
        highestZ = std::max(highestZ, episode.z);
    }
    int count = 0;
    for (const GaitMoment& moment : momentsOf(episodes)) {
        count += moment.strongest().z >= highestZ / 2 ? boutsIn(moment, blocks) : 0;
    }
    return count >= fewestRepeats;
}

/// A natural change asks nothing of the runner, so only a large one is told.
std::vector<GaitEpisode> largestMomentOf(std::vector<GaitEpisode> episodes, bool ofDynamics)
{
    std::erase_if(episodes, [&](const GaitEpisode& episode) {
        return isDynamics(episode.metric) != ofDynamics || episode.severity() < Severity::High ||
               episode.durationS() < shortestEpisodeS;
    });
    const std::vector<GaitMoment> moments = momentsOf(std::move(episodes));
    if (moments.empty()) {
        return {};
    }
    std::vector<GaitEpisode> largest =
        std::ranges::max(moments, {}, [](const GaitMoment& moment) { return moment.strongest().z; }).episodes;
    // Ratio and stride follow speed by arithmetic, and add nothing to a metric that the body gave.
    const auto isEcho = [](const GaitEpisode& episode) { return restsOnSpeed(episode.metric); };
    if (!std::ranges::all_of(largest, isEcho)) {
        std::erase_if(largest, isEcho);
    }
    return largest;
}

} // namespace

std::vector<GaitEpisode> notableEpisodes(std::vector<GaitEpisode> episodes, const FittedGait& gait, bool hasSlowed)
{
    std::erase_if(episodes, [&](const GaitEpisode& episode) {
        return isWarmingUp(episode, gait) || (!hasSlowed && isCoolingDown(episode, gait));
    });
    std::vector<GaitEpisode> notable;
    std::map<NaturalChange, std::vector<GaitEpisode>> natural;
    for (const GaitEpisode& episode : episodes) {
        if (isNatural(episode.cause)) {
            natural[naturalChangeOf(episode, gait.conditions.usualSpeedMps)].push_back(episode);
        } else if (episode.durationS() >= shortestEpisodeS) {
            notable.push_back(episode);
        }
    }
    // Where the repeats are most of the running they are its baseline, and the recoveries are what departs.
    if (!hasSlowed && (areRepeats(natural[NaturalChange::Faster], gait.blocks) ||
                       areRepeats(natural[NaturalChange::Slower], gait.blocks))) {
        natural.erase(NaturalChange::Faster);
        natural.erase(NaturalChange::Slower);
    }
    for (const auto& [change, alike] : natural) {
        // The two kinds of metric are shown apart, so each has its own largest.
        for (const bool ofDynamics : {true, false}) {
            std::ranges::move(largestMomentOf(alike, ofDynamics), std::back_inserter(notable));
        }
    }
    return notable;
}

} // namespace debrief
