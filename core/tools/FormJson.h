#pragma once

#include "analysis/form/EpisodeViews.h"
#include "analysis/form/FormAnalysis.h"
#include "tools/Json.h"

namespace debrief {

/// The name that Garmin Connect gives the metric, such as "directGroundContactTime". Results use these.
[[nodiscard]] QString garminNameOf(FormMetric metric);
[[nodiscard]] QStringList garminNamesOf(const std::vector<FormMetric>& metrics);

/// Adds counts, clusters, the worst five, the fade and advice. Its size does not grow with the run.
/// `episodes` are those of `metrics`, the highest z score first.
void addFormSummary(JsonObject& json, const FormAnalysis& analysis, const std::vector<FormMetric>& metrics,
                    const std::vector<FormEpisode>& episodes);

[[nodiscard]] JsonObject describeEpisode(const FormEpisode& episode);

} // namespace debrief
