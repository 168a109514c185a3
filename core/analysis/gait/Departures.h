#pragma once

#include "analysis/gait/Episode.h"
#include "analysis/gait/Response.h"

namespace debrief {

/// Still above the threshold once it is rounded.
inline constexpr double leastStatedZ = leastEpisodeZ + 0.01;
/// An episode ends only once it is back under this, so that one which hovers at the threshold stays one.
inline constexpr double edgeOfEpisodeZ = 1.4;

/// How much one metric wanders in a run, as differences of logarithms.
struct GaitScatter {
    double noise = 0;    ///< At equal pace and grade.
    double expected = 0; ///< The same, but never less than is worth telling.
    double usual = 0;    ///< With the run's everyday changes of pace and grade. The unit of a z score.
};

[[nodiscard]] GaitScatter scatterOf(const GaitResponse& response, const RunningBlocks& blocks, GaitMetric metric);

struct Departure {
    BlockRange range;
    int sign = 1;
};

/// The stretches in which a metric stayed away from its usual for longer and by more than noise can, in order.
[[nodiscard]] std::vector<Departure> findDepartures(const Channel& departure, std::size_t size, GaitScatter scatter);

} // namespace debrief
