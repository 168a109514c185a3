#pragma once

#include "analysis/gait/EpisodeViews.h"
#include "analysis/gait/GaitAnalysis.h"
#include "tools/Json.h"

namespace debrief {

/// The name that Garmin Connect gives the metric, such as "directGroundContactTime". Results use these.
[[nodiscard]] QString garminNameOf(GaitMetric metric);
[[nodiscard]] QStringList garminNamesOf(const std::vector<GaitMetric>& metrics);

/// Adds counts, clusters, the worst five, the fade and advice. Its size does not grow with the run.
/// `episodes` are those of `metrics`, the highest z score first.
void addGaitSummary(JsonObject& json, const GaitAnalysis& analysis, const std::vector<GaitMetric>& metrics,
                    const std::vector<GaitEpisode>& episodes);

[[nodiscard]] JsonObject describeEpisode(const GaitEpisode& episode);

} // namespace debrief
