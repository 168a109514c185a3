#include "tools/GaitJson.h"

#include "coach/wording/GaitWords.h"
#include "tools/ContextJson.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr std::size_t mostClusters = 5;
constexpr std::size_t mostSevere = 5;

struct MetricInJson {
    const char* garminName;
    const char* countKey;
    const char* changeKey;
    const char* unit;
    int decimals;
};

constexpr ByGaitMetric<MetricInJson> metricsInJson{{{
    {"directGroundContactTime", "gct_anomalies", "gct_percent", "ms", 1},
    {"directVerticalOscillation", "vo_anomalies", "vo_percent", "mm", 1},
    {"directVerticalRatio", "vr_anomalies", "vr_percent", "%", 2},
    {"directDoubleCadence", "cadence_anomalies", "cadence_percent", "steps/min", 1},
    {"directStrideLength", "stride_anomalies", "stride_percent", "m", 3},
}}};

/// "00:05:00". The hours go past 24, which QTime's cannot.
QString paddedClock(double seconds)
{
    const auto whole = static_cast<int>(seconds);
    return QString::asprintf("%02d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}

JsonObject describeCluster(const EpisodeCluster& cluster)
{
    return JsonObject()
        .add("time_window", paddedClock(cluster.startS) + '-' + paddedClock(cluster.endS))
        .add("anomaly_count", cluster.count)
        .add("dominant_cause", cluster.cause)
        .add("dominant_metric", garminNameOf(cluster.metric));
}

JsonObject describeBriefly(const GaitEpisode& episode)
{
    return JsonObject()
        .add("anomaly_id", episode.id)
        .add("timestamp", episode.peakS, 0)
        .add("duration_s", episode.durationS(), 0)
        .add("metric", garminNameOf(episode.metric))
        .add("z_score", episode.z, 2)
        .add("probable_cause", episode.cause);
}

JsonObject describeGaitOfPart(const GaitOfPart& part)
{
    return JsonObject()
        .add("pace", paceSPerKm(part.speedMps), 0)
        .add("cadence", part.metrics[GaitMetric::Cadence], 0)
        .add("stride_m", part.metrics[GaitMetric::StrideLength], 2)
        .add("gct_ms", part.metrics[GaitMetric::GroundContact], 0);
}

JsonObject describeFade(const GaitAnalysis& analysis, std::vector<GaitMetric> metrics)
{
    const GaitFigures& figures = analysis.figures;
    // The verdict is the whole run's, so the metric behind it is given even if it was not asked for.
    if (const auto fade = clearFadeOf(figures)) {
        metrics.insert(metrics.begin(), fade->metric);
    }
    JsonObject json = JsonObject().add("verdict", analysis.verdict());
    if (const auto& slowing = analysis.slowing) {
        json.add("slowed", JsonObject()
                               .add("first_half", describeGaitOfPart(slowing->early))
                               .add("last_quarter", describeGaitOfPart(slowing->late)));
    }
    for (const GaitMetric metric : metrics) {
        const auto& change = figures.levels[metric]->lateChange;
        if (change && (isClearFade(metric, *change) || couldShowFade(metric, *change))) {
            json.add(metricsInJson[metric].changeKey, change->percent, 1);
        }
    }
    return json;
}

} // namespace

QString garminNameOf(GaitMetric metric)
{
    return QLatin1String(metricsInJson[metric].garminName);
}

QStringList garminNamesOf(const std::vector<GaitMetric>& metrics)
{
    QStringList names;
    std::ranges::transform(metrics, std::back_inserter(names), garminNameOf);
    return names;
}

void addGaitSummary(JsonObject& json, const GaitAnalysis& analysis, const std::vector<GaitMetric>& metrics,
                    const std::vector<GaitEpisode>& episodes)
{
    const auto count = [&](auto value, auto property) { return std::ranges::count(episodes, value, property); };
    JsonObject byMetric;
    for (const GaitMetric metric : metrics) {
        byMetric.add(metricsInJson[metric].countKey, count(metric, &GaitEpisode::metric));
    }
    JsonObject bySeverity;
    for (const Severity severity : {Severity::High, Severity::Medium, Severity::Low}) {
        bySeverity.add(keyOf(severity), count(severity, &GaitEpisode::severity));
    }
    json.add("sensor", analysis.figures.sensor)
        .add("total_anomalies", episodes.size())
        .add("summary_by_metric", byMetric)
        .add("summary_by_cause", JsonObject()
                                     .add("elevation_related", count(GaitCause::Elevation, &GaitEpisode::cause))
                                     .add("pace_related", count(GaitCause::Pace, &GaitEpisode::cause))
                                     .add("fatigue_related", count(GaitCause::Fatigue, &GaitEpisode::cause))
                                     .add("unexplained", count(GaitCause::Unexplained, &GaitEpisode::cause)))
        .add("severity_distribution", bySeverity)
        .addList("temporal_clusters", clustersOf(episodes, mostClusters), describeCluster)
        .addList("top_severe_anomalies", episodes | std::views::take(mostSevere), describeBriefly)
        .add("late_fade", describeFade(analysis, metrics))
        .add("recommendations", GaitWords::recommendations(analysis, momentsOf(episodes)));
}

JsonObject describeEpisode(const GaitEpisode& episode)
{
    const int decimals = metricsInJson[episode.metric].decimals;
    const auto describeSide = [decimals](const EpisodeSide& side) {
        return JsonObject().add("metric_avg", side.value, decimals).add("elevation", side.altitudeM, 1);
    };
    const std::string correlationKey = std::string(keyOf(episode.cause)) + "_correlation";
    return describeBriefly(episode)
        .add("start_s", episode.startS, 0)
        .add("end_s", episode.endS, 0)
        .add("timer_s", episode.peakTimerS, 0)
        .add("severity", episode.severity())
        .put("unit", metricsInJson[episode.metric].unit)
        .add("value", episode.value, decimals)
        .add("baseline", episode.baseline, decimals)
        .add("expected", episode.expected, decimals)
        .add("cause_details",
             JsonObject()
                 .add("elevation_change_5s", episode.climbIn5sM, 1)
                 .add("pace_change_10s", episode.paceChangeIn10sSPerKm, 1)
                 .add("hr_drift_percent", episode.heartRateDriftPercent, 1)
                 .add(correlationKey.c_str(), episode.correlation, 2)
                 .add("grade_percent", episode.grade ? std::optional(100 * *episode.grade) : std::nullopt, 1)
                 .add("pace", paceSPerKm(episode.speedMps), 0))
        .add(
            "context",
            JsonObject().add("before_30s", describeSide(episode.before)).add("after_30s", describeSide(episode.after)));
}

} // namespace debrief
