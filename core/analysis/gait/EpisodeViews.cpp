#include "analysis/gait/EpisodeViews.h"

#include "domain/Time.h"

#include <algorithm>
#include <map>

namespace debrief {
namespace {

constexpr double clusterWindowS = 5 * secondsPerMinute;

template <typename Value, typename Wanted>
bool letsPass(const std::vector<Wanted>& wanted, Value value)
{
    return wanted.empty() || std::ranges::find(wanted, value) != wanted.end();
}

template <typename Enum>
Enum dominantOf(const std::vector<const GaitEpisode*>& episodes, Enum GaitEpisode::*member)
{
    std::array<double, allOf<Enum>().size()> sums{};
    for (const GaitEpisode* episode : episodes) {
        sums.at(static_cast<std::size_t>(episode->*member)) += episode->z;
    }
    return static_cast<Enum>(std::ranges::max_element(sums) - sums.begin());
}

void addToMoment(GaitMoment& moment, const GaitEpisode& episode)
{
    moment.timerS.high = std::max(moment.timerS.high, episode.endTimerS);
    const auto same = std::ranges::find(moment.episodes, episode.metric, &GaitEpisode::metric);
    if (same == moment.episodes.end()) {
        moment.episodes.push_back(episode);
    } else if (episode.z > same->z) {
        *same = episode;
    }
    std::ranges::sort(moment.episodes, std::greater(), &GaitEpisode::z);
}

/// A climb and the descent after it touch, and are two moments.
bool belongsTo(const GaitMoment& moment, const GaitEpisode& episode)
{
    const double overlapS = std::min(moment.timerS.high, episode.endTimerS) - episode.startTimerS;
    return overlapS >= std::min(episode.durationS(), moment.timerS.high - moment.timerS.low) / 2;
}

} // namespace

std::vector<GaitEpisode> selectEpisodes(std::span<const GaitEpisode> episodes, const EpisodeFilter& filter,
                                        EpisodeOrder order)
{
    std::vector<GaitEpisode> selected;
    std::ranges::copy_if(episodes, std::back_inserter(selected), [&](const GaitEpisode& episode) {
        return letsPass(filter.ids, episode.id) && letsPass(filter.metrics, episode.metric) &&
               letsPass(filter.causes, episode.cause) && (!filter.peakS || filter.peakS->contains(episode.peakS)) &&
               episode.z >= filter.leastZ && episode.severity() >= filter.leastSeverity;
    });
    std::ranges::sort(selected, {}, [order](const GaitEpisode& episode) {
        return std::pair(order == EpisodeOrder::ZScore ? -episode.z : episode.peakS, episode.id);
    });
    return selected;
}

std::vector<EpisodeCluster> clustersOf(std::span<const GaitEpisode> episodes, std::size_t most)
{
    std::map<double, std::vector<const GaitEpisode*>> byStartS;
    for (const GaitEpisode& episode : episodes) {
        byStartS[std::floor(episode.peakS / clusterWindowS) * clusterWindowS].push_back(&episode);
    }
    std::vector<EpisodeCluster> clusters;
    for (const auto& [startS, inside] : byStartS) {
        EpisodeCluster cluster{.startS = startS,
                               .endS = startS + clusterWindowS,
                               .count = static_cast<int>(inside.size()),
                               .cause = dominantOf(inside, &GaitEpisode::cause),
                               .metric = dominantOf(inside, &GaitEpisode::metric)};
        for (const GaitEpisode* episode : inside) {
            cluster.summedZ += episode->z;
        }
        clusters.push_back(cluster);
    }
    std::ranges::stable_sort(clusters, std::greater(), &EpisodeCluster::summedZ);
    clusters.resize(std::min(clusters.size(), most));
    std::ranges::sort(clusters, {}, &EpisodeCluster::startS);
    return clusters;
}

std::vector<GaitMoment> momentsOf(std::vector<GaitEpisode> episodes)
{
    std::ranges::stable_sort(episodes, {}, &GaitEpisode::startTimerS);
    std::vector<GaitMoment> moments;
    std::map<GaitCause, std::size_t> latestByCause;
    for (const GaitEpisode& episode : episodes) {
        const auto latest = latestByCause.find(episode.cause);
        if (latest != latestByCause.end() && belongsTo(moments[latest->second], episode)) {
            addToMoment(moments[latest->second], episode);
        } else {
            latestByCause[episode.cause] = moments.size();
            moments.push_back({{episode.startTimerS, episode.endTimerS}, {episode}});
        }
    }
    return moments;
}

} // namespace debrief
