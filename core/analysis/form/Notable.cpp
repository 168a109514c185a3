#include "analysis/form/Notable.h"

#include "analysis/form/EpisodeViews.h"
#include "analysis/form/Metrics.h"

#include <algorithm>
#include <map>

namespace debrief {
namespace {

/// Less is a kerb, a corner or a look at the watch.
constexpr double shortestEpisodeS = 30;

enum class NaturalChange { Climb, Descent, Faster, Slower };

NaturalChange naturalChangeOf(const FormEpisode& episode, double usualSpeedMps)
{
    if (episode.cause == FormCause::Elevation) {
        return episode.grade > 0 ? NaturalChange::Climb : NaturalChange::Descent;
    }
    return episode.speedMps > usualSpeedMps ? NaturalChange::Faster : NaturalChange::Slower;
}

double timerSOf(std::size_t block)
{
    return static_cast<double>(block * formBlockS);
}

/// Legs are stiff and a strap is still dry at first, and a slow start is a warm-up however long it lasts.
bool isWarmingUp(const FormEpisode& episode, const FittedForm& form)
{
    constexpr std::size_t longestSettling = 10 * blocksPerMinute;
    const bool isSlowStart = episode.cause == FormCause::Pace && episode.speedMps < form.conditions.usualSpeedMps;
    return episode.startTimerS < timerSOf(form.blocks.early().begin) &&
           (isSlowStart || episode.endTimerS <= timerSOf(form.blocks.running.front() + longestSettling));
}

bool isCoolingDown(const FormEpisode& episode, const FittedForm& form)
{
    const std::vector<std::size_t>& running = form.blocks.running;
    return episode.cause == FormCause::Pace && episode.speedMps < form.conditions.usualSpeedMps &&
           episode.endTimerS >= timerSOf(running.at(running.size() - blocksPerMinute));
}

/// Repeats with the timer stopped between them follow each other in timer time, and look like one long change.
int boutsIn(const FormMoment& moment, const RunningBlocks& blocks)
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
bool areRepeats(const std::vector<FormEpisode>& episodes, const RunningBlocks& blocks)
{
    constexpr int fewestRepeats = 3;
    double highestZ = 0;
    for (const FormEpisode& episode : episodes) {
        highestZ = std::max(highestZ, episode.z);
    }
    int count = 0;
    for (const FormMoment& moment : momentsOf(episodes)) {
        count += moment.strongest().z >= highestZ / 2 ? boutsIn(moment, blocks) : 0;
    }
    return count >= fewestRepeats;
}

/// A natural change asks nothing of the runner, so only a large one is told.
std::vector<FormEpisode> largestMomentOf(std::vector<FormEpisode> episodes, bool ofDynamics)
{
    std::erase_if(episodes, [&](const FormEpisode& episode) {
        return isDynamics(episode.metric) != ofDynamics || episode.severity() < Severity::High ||
               episode.durationS() < shortestEpisodeS;
    });
    const std::vector<FormMoment> moments = momentsOf(std::move(episodes));
    if (moments.empty()) {
        return {};
    }
    std::vector<FormEpisode> largest =
        std::ranges::max(moments, {}, [](const FormMoment& moment) { return moment.strongest().z; }).episodes;
    // Ratio and stride follow speed by arithmetic, and add nothing to a metric that the body gave.
    const auto isEcho = [](const FormEpisode& episode) { return restsOnSpeed(episode.metric); };
    if (!std::ranges::all_of(largest, isEcho)) {
        std::erase_if(largest, isEcho);
    }
    return largest;
}

} // namespace

std::vector<FormEpisode> notableEpisodes(std::vector<FormEpisode> episodes, const FittedForm& form, bool hasSlowed)
{
    std::erase_if(episodes, [&](const FormEpisode& episode) {
        return isWarmingUp(episode, form) || (!hasSlowed && isCoolingDown(episode, form));
    });
    std::vector<FormEpisode> notable;
    std::map<NaturalChange, std::vector<FormEpisode>> natural;
    for (const FormEpisode& episode : episodes) {
        if (isNatural(episode.cause)) {
            natural[naturalChangeOf(episode, form.conditions.usualSpeedMps)].push_back(episode);
        } else if (episode.durationS() >= shortestEpisodeS) {
            notable.push_back(episode);
        }
    }
    // Where the repeats are most of the running they are its baseline, and the recoveries are what departs.
    if (!hasSlowed && (areRepeats(natural[NaturalChange::Faster], form.blocks) ||
                       areRepeats(natural[NaturalChange::Slower], form.blocks))) {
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
