#include "tools/GaitTools.h"

#include "coach/wording/GaitWords.h"
#include "services/athlete/OpenLogbook.h"
#include "tools/GaitJson.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr std::int64_t defaultEpisodeLimit = 50;

Result<const Entry*> chooseRun(const ToolCall& call)
{
    if (!call.arguments.integer("activity_id")) {
        for (const Entry& entry : call.logbook.entries | std::views::reverse) {
            if (entry.summary().sport == Sport::Running && entry.role == OutingRole::Main) {
                return &entry;
            }
        }
    }
    return call.entry();
}

/// Analyses the run, and lets `finish` add to an answer that already says how that went.
template <typename Finish>
Result<JsonObject> answerOnGait(const ToolCall& call, Finish finish)
{
    return chooseRun(call).and_then([&](const Entry* entry) {
        return openWorkout(call.database, entry->workout.id, call.readable).and_then([&](const WorkoutDetail& detail) {
            const GaitResult analysis = analyseGait(detail.timeline, entry->workout);
            JsonObject json = JsonObject().add("activity_id", entry->workout.id);
            if (!analysis) {
                json.add("not_analysed", analysis.error()).add("message", GaitWords::reasonOf(analysis.error()));
            }
            return finish(std::move(json), analysis);
        });
    });
}

/// Each once, in their own order.
std::vector<GaitMetric> askedMetrics(const Arguments& arguments)
{
    const QStringList names = arguments.texts("metrics");
    std::vector<GaitMetric> metrics;
    std::ranges::copy_if(allOf<GaitMetric>(), std::back_inserter(metrics), [&](GaitMetric metric) {
        return names.contains(garminNameOf(metric), Qt::CaseInsensitive) ||
               names.contains(QLatin1String(keyOf(metric)), Qt::CaseInsensitive);
    });
    return metrics;
}

/// Names those that the run lacks, since no episode in them is not the same as none found. Returns the others.
std::vector<GaitMetric> noteUnmeasured(JsonObject& json, const GaitAnalysis& analysis, std::vector<GaitMetric> asked)
{
    const bool isDefault = asked.empty();
    if (isDefault) {
        asked = {GaitMetric::GroundContact, GaitMetric::VerticalOscillation, GaitMetric::VerticalRatio};
    }
    const auto unmeasured = std::ranges::stable_partition(
        asked, [&](GaitMetric metric) { return analysis.figures.levels[metric].has_value(); });
    if (!unmeasured.empty()) {
        json.add("not_measured", garminNamesOf({unmeasured.begin(), unmeasured.end()}));
    }
    asked.erase(unmeasured.begin(), unmeasured.end());
    return isDefault ? analysis.defaultMetrics() : asked;
}

Result<JsonObject> summariseGait(const ToolCall& call)
{
    return answerOnGait(call, [&](JsonObject json, const GaitResult& analysis) -> Result<JsonObject> {
        if (!analysis) {
            return json;
        }
        const EpisodeFilter filter{.metrics = noteUnmeasured(json, *analysis, askedMetrics(call.arguments)),
                                   .leastZ = call.arguments.number("z_threshold").value_or(leastEpisodeZ)};
        if (filter.metrics.empty()) {
            return json.add("message", QCoreApplication::translate("Tools", "This run has only: %1.")
                                           .arg(garminNamesOf(analysis->measuredMetrics()).join(QLatin1String(", "))));
        }
        addGaitSummary(json, *analysis, filter.metrics,
                       selectEpisodes(analysis->episodes, filter, EpisodeOrder::ZScore));
        return json;
    });
}

Result<EpisodeFilter> askedFilter(const Arguments& arguments, std::int64_t episodeCount)
{
    EpisodeFilter filter{.ids = arguments.integers("anomaly_ids"),
                         .metrics = askedMetrics(arguments),
                         .leastZ = arguments.number("z_threshold").value_or(leastEpisodeZ)};
    for (const QString& cause : arguments.texts("causes")) {
        filter.causes.push_back(*fromKey<GaitCause>(cause));
    }
    if (const auto range = arguments.integers("time_range"); !range.empty()) {
        if (range.front() > range.back()) {
            return fail(ErrorCode::InvalidInput,
                        QCoreApplication::translate("Tools", "time_range must not end before it starts."));
        }
        filter.peakS = {static_cast<double>(range.front()), static_cast<double>(range.back())};
    }
    for (const std::int64_t id : filter.ids) {
        if (episodeCount == 0) {
            return fail(ErrorCode::NotFound,
                        QCoreApplication::translate("Tools", "There is no anomaly %1: this workout has none.").arg(id));
        }
        if (id < 1 || id > episodeCount) {
            return fail(ErrorCode::NotFound,
                        QCoreApplication::translate("Tools", "There is no anomaly %1. This run's ids are 1 to %2.")
                            .arg(id)
                            .arg(episodeCount));
        }
    }
    return filter;
}

/// A filter that was not given is null.
JsonObject describeFilters(const Arguments& arguments, std::int64_t limit, EpisodeOrder order)
{
    JsonObject json;
    for (const char* name : {"anomaly_ids", "time_range", "metrics", "z_threshold", "causes"}) {
        json.put(name, arguments.given(name));
    }
    return json.add("limit", limit).add("sort_by", order);
}

Result<JsonObject> listGaitDetails(const ToolCall& call)
{
    const std::int64_t limit = call.arguments.integer("limit").value_or(defaultEpisodeLimit);
    const EpisodeOrder order = call.arguments.choice<EpisodeOrder>("sort_by").value_or(EpisodeOrder::ZScore);
    return answerOnGait(call, [&](JsonObject json, const GaitResult& analysis) {
        return askedFilter(call.arguments, analysis ? std::ssize(analysis->episodes) : 0)
            .map([&](EpisodeFilter filter) {
                std::vector<GaitEpisode> episodes;
                if (analysis) {
                    const std::vector<GaitMetric> measured = noteUnmeasured(json, *analysis, filter.metrics);
                    // An id is found whichever metric it belongs to.
                    if (filter.metrics.empty() && filter.ids.empty()) {
                        filter.metrics = measured;
                    }
                    episodes = selectEpisodes(analysis->episodes, filter, order);
                    json.add("usual_pace", 1000 / analysis->figures.speedMps, 0);
                }
                return json.add("filters_applied", describeFilters(call.arguments, limit, order))
                    .add("total_matching", episodes.size())
                    .add("returned_count", std::min<std::int64_t>(std::ssize(episodes), limit))
                    .addList("anomalies", episodes | std::views::take(limit), describeEpisode);
            });
    });
}

Parameter runParameter()
{
    return {"activity_id", ParameterType::Integer, "An id from list_activities. By default the newest run."};
}

Parameter gaitMetricsParameter()
{
    constexpr auto metrics = allOf<GaitMetric>();
    return {.name = "metrics",
            .type = ParameterType::Choice,
            .description = "By default ground contact time, vertical oscillation and vertical ratio; for a run "
                           "without those, cadence and stride length. Each has two names.",
            .choices = garminNamesOf({metrics.begin(), metrics.end()}) + allKeys<GaitMetric>(),
            .isList = true};
}

Parameter zThresholdParameter()
{
    return {.name = "z_threshold",
            .type = ParameterType::Number,
            .description = "The least z score. By default 2, below which there are no anomalies.",
            .range = {0, 1000}};
}

} // namespace

Tool gaitSummaryTool()
{
    return {"detect_form_anomalies_summary",
            QT_TRANSLATE_NOOP("Tools", "Gait"),
            "A run's gait in about 700 tokens: how often it changed and why, the five busiest five-minute windows, the "
            "five largest changes, and the late fade (the last quarter against the early run, at equal pace and "
            "grade; for a run that slowed, also both parts as measured). An anomaly is a sustained change of one "
            "metric. Those caused by elevation or pace are natural, and only the largest are given; the warm-up and "
            "repeats are left out. Times are seconds from the start; pace is seconds a kilometre.",
            {runParameter(), gaitMetricsParameter(), zThresholdParameter()},
            summariseGait};
}

Tool gaitDetailsTool()
{
    return {
        "get_form_anomaly_details",
        QT_TRANSLATE_NOOP("Tools", "Changes of gait"),
        "A run's gait anomalies in full, under the summary's ids: the value at the peak, the run's usual (baseline), "
        "what was expected at that pace and grade, the evidence for the cause, and the 30 seconds before and after. "
        "Times are seconds from the start (timer_s leaves out pauses, as a watch does); pace is seconds a kilometre.",
        {runParameter(),
         {.name = "anomaly_ids", .description = "Only these.", .isList = true},
         {.name = "time_range",
          .description = "Only those that peak from the first second to the last, both included.",
          .isList = true,
          .listLength = 2},
         gaitMetricsParameter(),
         zThresholdParameter(),
         {.name = "causes",
          .type = ParameterType::Choice,
          .description = "Only these.",
          .choices = allKeys<GaitCause>(),
          .isList = true},
         {"limit", ParameterType::Integer, "The most to return. By default 50."},
         {.name = "sort_by",
          .type = ParameterType::Choice,
          .description = "z_score, the highest first (the default), or timestamp, the earliest first.",
          .choices = allKeys<EpisodeOrder>()}},
        listGaitDetails};
}

} // namespace debrief
