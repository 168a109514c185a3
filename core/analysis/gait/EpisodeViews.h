#pragma once

#include "analysis/gait/Episode.h"
#include "domain/Thresholds.h"

#include <span>
#include <vector>

namespace debrief {

// Ways to look at a run's episodes. None detects anything, so ids and scores stay what they are.

/// An empty list lets all pass.
struct EpisodeFilter {
    std::vector<std::int64_t> ids;
    std::optional<ValueRange> peakS;
    std::vector<GaitMetric> metrics;
    std::vector<GaitCause> causes;
    double leastZ = leastEpisodeZ;
    Severity leastSeverity = Severity::Low;
};

enum class EpisodeOrder { ZScore, Timestamp };

constexpr auto describe(EpisodeOrder /*tag*/)
{
    using enum EpisodeOrder;
    return std::to_array<EnumRow<EpisodeOrder>>({{ZScore, "z_score"}, {Timestamp, "timestamp"}});
}

/// The highest z score first, or the earliest peak.
[[nodiscard]] std::vector<GaitEpisode> selectEpisodes(std::span<const GaitEpisode> episodes,
                                                      const EpisodeFilter& filter, EpisodeOrder order);

/// The episodes that peak in one five minutes.
struct EpisodeCluster {
    double startS = 0;
    double endS = 0;
    int count = 0;
    double summedZ = 0;
    GaitCause cause = GaitCause::Unexplained; ///< These two have the most of that sum.
    GaitMetric metric = GaitMetric::GroundContact;
};

/// The weightiest, in order of time.
[[nodiscard]] std::vector<EpisodeCluster> clustersOf(std::span<const GaitEpisode> episodes, std::size_t most);

/// Overlapping episodes of one cause: what a runner remembers as one hill or one surge.
struct GaitMoment {
    ValueRange timerS;
    std::vector<GaitEpisode> episodes; ///< The strongest of each metric, and of those the strongest first.

    [[nodiscard]] const GaitEpisode& strongest() const { return episodes.front(); }
};

/// In order of time.
[[nodiscard]] std::vector<GaitMoment> momentsOf(std::vector<GaitEpisode> episodes);

} // namespace debrief
